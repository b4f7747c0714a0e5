"""The folder and the server that a link names."""

from tutor.base.class_link import ClassLink
from tutor.base.errors import TutorError
from tutor.base.preset import expanded
from tutor.store.sync.folder import SEALED, ClassFolder
from tutor.store.sync.place import Place
from tutor.store.sync.server import ClassServer


def places_of(link: ClassLink) -> list[Place]:
    places: list[Place] = [ClassFolder(expanded(link.folder).absolute())] if link.folder else []
    return [*places, ClassServer.at(link.database_url)] if link.database_url else places


def addresses_of(link: ClassLink) -> list[str]:
    return [place.address for place in places_of(link)]


def typed_link(typed: str) -> ClassLink:
    """A server's address or a folder, as it is pasted. A folder of the tutor's own stands for its parent."""
    text = typed.strip().strip("\"'“”")
    if not text:
        raise TutorError("classes.place_needed")
    if "://" in text:
        return ClassLink(database_url=text)
    folder = expanded(text).absolute()
    return ClassLink(
        str(next((one.parent for one in (folder, *folder.parents) if one.name == SEALED), folder))
    )
