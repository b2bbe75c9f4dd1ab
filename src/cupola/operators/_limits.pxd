from cupola.core._launch._config cimport LaunchConfig
from cupola.core._launch._launchable cimport Launchable
from cupola.core.submission._context_state cimport ContextState

cpdef int check_limits(Launchable kernel, LaunchConfig config, ContextState context) except -1
