"""Names a model. Nothing is kept, or sent, until the student has read what will be sent and where."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from tutor.app.student.own_questions import Service
from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.llm.client import DEFAULT_SECONDS
from tutor.llm.endpoint import Endpoint, checked_endpoint
from tutor.llm.transport import require_library
from tutor.ui.shell.dialogue import Dialogue
from tutor.ui.shell.window import Window
from tutor.ui.widgets.fields import Draft, Field

_SECONDS = range(1, 3601)


@dataclass
class ServiceSetup:
    window: Window
    agreed: Callable[[Service, str], None]  # given the key too
    cancel: Callable[[], None]
    draft: Draft = field(default_factory=Draft)

    def start(self, service: Service | None) -> None:
        known = service or Service("", "", DEFAULT_SECONDS)
        self.draft.typed.update(url=known.url, model=known.model, seconds=str(known.seconds))
        fields = [
            Field(name, f"assistant.service.{name}", name == "key")
            for name in ("url", "model", "seconds", "key")
        ]
        lines = [Message("assistant.service.about"), Message("assistant.service.key_about")]
        actions = [("assistant.service.next", self._check)]
        self.window.turn_page(
            Dialogue("assistant.service.title", lines, actions, fields, self.draft, cancel=self.cancel)
        )

    def _check(self) -> None:
        draft = self.draft
        try:
            require_library()
            endpoint = checked_endpoint(draft["url"], draft["model"], draft["key"])
            if not (seconds := draft["seconds"].strip()[:9]).isdecimal() or int(seconds) not in _SECONDS:
                raise TutorError("assistant.service.bad_seconds", most=_SECONDS[-1])
        except TutorError as fault:
            draft.refuse(fault)
            return
        agree = partial(self.agreed, Service(endpoint.url, endpoint.model, int(seconds)), draft["key"])
        actions = [("assistant.consent.yes", agree)]
        self.window.turn_page(
            Dialogue("assistant.consent.title", _disclosure(endpoint), actions, cancel=self.cancel)
        )


def _disclosure(endpoint: Endpoint) -> list[Message]:
    lines = [Message("assistant.consent.what", host=endpoint.host), Message("assistant.consent.never")]
    if endpoint.is_on_this_computer:
        return [*lines, Message("assistant.consent.local")]
    unencrypted = [] if endpoint.is_encrypted else [Message("assistant.consent.unencrypted")]
    return [*lines, Message("assistant.consent.remote"), *unencrypted]
