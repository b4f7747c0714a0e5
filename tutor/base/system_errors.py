"""Why the system refused something. Its own words are in English, whatever the user's language."""

import errno

from tutor.base.messages import Message

_REASONS = {
    "missing": (errno.ENOENT,),
    "denied": (errno.EACCES, errno.EPERM),
    "read_only": (errno.EROFS,),
    "full": (errno.ENOSPC, errno.EDQUOT),
    "is_folder": (errno.EISDIR,),
    "not_folder": (errno.ENOTDIR,),
    "exists": (errno.EEXIST,),
    "bad_name": (errno.ENAMETOOLONG, errno.ELOOP, errno.EILSEQ),
    "too_large": (errno.EFBIG,),
    "in_use": (errno.EBUSY, errno.ETXTBSY),
    "exhausted": (errno.ENOMEM, errno.EMFILE, errno.ENFILE, errno.EAGAIN),
    "device": (errno.EIO, errno.ENODEV, errno.ENXIO),
    "network": (
        *(errno.ETIMEDOUT, errno.ESTALE, errno.EHOSTDOWN, errno.EHOSTUNREACH, errno.ENETDOWN),
        *(errno.ENETUNREACH, errno.ENOTCONN, errno.ECONNREFUSED, errno.ECONNRESET),
    ),
}
# Those that Python turns into an errno which says less.
_ON_WINDOWS = {
    "device": (21,),
    "in_use": (32, 33),
    "network": (53, 59, 64, 67, 121, 1231),
    "bad_name": (123, 206),
    "denied": (1326,),
}


def system_reason(problem: OSError) -> Message:
    windows = getattr(problem, "winerror", None)
    for code, reasons in ((windows, _ON_WINDOWS), (problem.errno, _REASONS)):
        for name, codes in reasons.items():
            if code in codes:
                return Message(f"common.system.{name}")
    code = windows or errno.errorcode.get(problem.errno or 0, type(problem).__name__)
    return Message("common.system.other", code=code)
