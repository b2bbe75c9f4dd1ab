from cupola.core.compiler._compiled cimport CompiledImage, create_image
from cupola.core.compiler._library cimport Library

cdef class ObjectCode:
    cdef readonly CompiledImage _image
    cdef Library _library_instance
    cdef dict _kernels
    cdef object __weakref__
    cpdef Library _get_library(self)
    cpdef _find_kernel(self, name)

cpdef ObjectCode wrap_image(CompiledImage image)
cdef ObjectCode _wrap_module(module, code_type, name, symbols)
cdef object _CUBIN
