"""A PostgreSQL address as people type it, with signs in the password that a URL would have escaped."""

import re

_OPTIONS = re.compile(r"\?(?:\w+=[^&@]*&)*(?:user|password|sslpassword|host|application_name|options)=")


def escaped(typed: str) -> str:
    """Only the @ before the host is left, so that no part of a password is taken for the host."""
    found = _OPTIONS.search(typed := typed.strip())
    start = found.start() if found else len(typed)
    user, at, place = typed[:start].rpartition("@")
    return user.replace("@", "%40") + at + place + typed[start:].replace("@", "%40")


def shown(typed: str) -> str:
    """Without the user, the password or any options."""
    return escaped(typed).rpartition("@")[2].partition("?")[0]
