"""Where a model is served. There is no default: someone has to name the address."""

import os
from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import urlsplit

from tutor.llm.failures import ServiceUnusable

KEY_VARIABLE = "TUTOR_API_KEY"
MAX_SETTING_LENGTH = 2_000
_CHAT_PATH = "/chat/completions"


@dataclass(frozen=True)
class Endpoint:
    url: str
    model: str
    key: str = field(default="", repr=False)

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc

    @property
    def is_on_this_computer(self) -> bool:
        name = urlsplit(self.url).hostname or ""
        try:
            return ip_address(name).is_loopback
        except ValueError:
            return name == "localhost"

    @property
    def is_encrypted(self) -> bool:
        return urlsplit(self.url).scheme == "https"


def checked_endpoint(url: str, model: str, key: str = "") -> Endpoint:
    """An endpoint from what a user typed. With no `key`, that of TUTOR_API_KEY, if any."""
    url, model = url.strip().rstrip("/").removesuffix(_CHAT_PATH), model.strip()
    key = key.strip() or os.environ.get(KEY_VARIABLE, "").strip()
    if max(len(url), len(model), len(key)) > MAX_SETTING_LENGTH:
        raise ServiceUnusable("llm.setting_too_long", limit=MAX_SETTING_LENGTH)
    _check_address(url)
    if not model or not model.isprintable():
        raise ServiceUnusable("llm.no_model_name")
    if not (key.isascii() and key.isprintable()):
        raise ServiceUnusable("llm.malformed_key")
    return Endpoint(url, model, key)


def _check_address(url: str) -> None:
    """No message repeats the address, which may hold a secret."""
    try:
        parts = urlsplit(url)
        well_formed = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        (parts.hostname or "").encode("idna")
    except ValueError:
        well_formed = False
    if not well_formed or " " in url or not url.isprintable():
        raise ServiceUnusable("llm.not_an_address")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise ServiceUnusable("llm.secret_in_address")
