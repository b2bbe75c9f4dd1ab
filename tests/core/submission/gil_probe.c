/* Trampolines that count the calls which are made with the GIL held, and forward them to `targets`. */
#include <stdint.h>

#define PARAMETERS(T) T a, T b, T c, T d, T e, T f, T g, T h, T i, T j, T k, T l
#define DEFINE(n)                                            \
    static int forward_##n(PARAMETERS(uintptr_t)) {          \
        if (PyGILState_Check()) gil_call_counts[0##n]++;     \
        return targets[0##n](PARAMETERS());                  \
    }
#define LIST(n) forward_##n,
#define REPEAT_8(F, n) F(n##0) F(n##1) F(n##2) F(n##3) F(n##4) F(n##5) F(n##6) F(n##7)
#define REPEAT_64(F, n) \
    REPEAT_8(F, n##0) REPEAT_8(F, n##1) REPEAT_8(F, n##2) REPEAT_8(F, n##3) \
    REPEAT_8(F, n##4) REPEAT_8(F, n##5) REPEAT_8(F, n##6) REPEAT_8(F, n##7)

typedef int (*function)(PARAMETERS(uintptr_t));
int PyGILState_Check(void);

function targets[128];
int gil_call_counts[128];
REPEAT_64(DEFINE, 0) REPEAT_64(DEFINE, 1)
function trampolines[128] = {REPEAT_64(LIST, 0) REPEAT_64(LIST, 1)};
