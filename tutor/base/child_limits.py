"""How a child process bounds its own memory: by the system's limit, or else by watching itself."""

import sys
from contextlib import suppress

if sys.platform == "win32":
    import ctypes

    class _JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", ctypes.c_uint32),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", ctypes.c_uint32),
            ("affinity", ctypes.c_size_t),
            ("classes", ctypes.c_uint32 * 2),
            ("counters", ctypes.c_uint64 * 6),
            ("process_memory", ctypes.c_size_t),
            ("other_memory", ctypes.c_size_t * 3),
        )

    _EXTENDED_LIMITS, _LIMITS_PROCESS_MEMORY = 9, 0x100

    def limit_memory(size: int) -> None:
        """A thread that watches `memory_in_use` cannot run while a library holds the interpreter."""
        kernel, limits = ctypes.windll.kernel32, _JobLimits(flags=_LIMITS_PROCESS_MEMORY, process_memory=size)
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job, this_process = ctypes.c_void_p(kernel.CreateJobObjectW(None, None)), ctypes.c_void_p(-1)
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, this_process)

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
