#include "plain.h"
#  include /* why */ <cassert>
%:include_next <plain.h>
#if __has_include("missing.h")
#include \
    "binary.h"
#endif
// A comment may include "binary.h" too.
namespace ops::inner {
extern "C" __global__ void __launch_bounds__(256, (1 + 1)) first(char c = '{') { printf("}\""); }
namespace { template <class T> static __global__ void second(T* x) {} }
}
