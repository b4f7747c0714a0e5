"""How a child process bounds its own memory: by the system's limit, or else by watching itself."""

import sys
from contextlib import suppress

if sys.platform == "win32":
    import ctypes

    def limit_memory(_size: int) -> None:
        """Left to a thread that watches `memory_in_use`."""

    def memory_in_use() -> int:
        # PROCESS_MEMORY_COUNTERS: two 32-bit fields, then eight sizes, the last being the peak commit.
        counters = (ctypes.c_size_t * (8 + 8 // ctypes.sizeof(ctypes.c_size_t)))()
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.K32GetProcessMemoryInfo(this_process, counters, ctypes.sizeof(counters))
        return int(counters[-1])

else:
    import resource

    def limit_memory(size: int) -> None:
        for kind, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_AS, size)):
            with suppress(ValueError, OSError):  # macOS refuses, and a lower limit may be in force
                resource.setrlimit(kind, (most, most))

    def memory_in_use() -> int:
        # Elsewhere the limit is enforced, and this figure may be the parent's.
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss if sys.platform == "darwin" else 0
