"""Recognises a row of headings, and says which column holds what."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import zip_longest

from tutor.rosters import shapes
from tutor.rosters.model import Order
from tutor.rosters.table import Row, Source, quoted


class Role(Enum):
    SURNAME = auto()
    GIVEN = auto()  # or the whole name, if no column holds the surname
    SURNAME_FIRST = auto()
    GIVEN_FIRST = auto()
    STUDENT = auto()  # the whole name, in either order
    CLASS = auto()
    SECTION = auto()


@dataclass(frozen=True)
class Layout:
    name: int  # the whole name or, beside a surname, the given name
    surname: int | None = None
    class_name: int | None = None
    section: int | None = None
    order: Order | None = None  # if the heading states it
    grouped: bool = False  # the class is one of several groups, or part of a path

    def class_of(self, row: Row) -> str:
        written = row.cell(self.class_name)
        year = shapes.class_in_group(written) if self.grouped else written
        return shapes.class_with_section(year, row.cell(self.section))

    @property
    def columns(self) -> set[int]:
        columns = (self.name, self.surname, self.class_name, self.section)
        return {column for column in columns if column is not None}


_SURNAME = "(?:cognom[ei]|surnames?|lastnames?|last|familynames?)"
_GIVEN = "(?:nom[ei]|nomeproprio|primonome|names?|firstnames?|first|givennames?|forenames?)"
_HEADINGS = {
    Role.SURNAME: _SURNAME,
    Role.GIVEN: _GIVEN,
    Role.SURNAME_FIRST: f"n?{_SURNAME}{_GIVEN}(?:classe?)?",  # copied from a PDF, the row is one cell
    Role.GIVEN_FIRST: f"n?{_GIVEN}{_SURNAME}(?:classe?)?",
    Role.STUDENT: "nominativ[oi]|nomecompleto|fullname|displayname|nomevisualizzato",
    Role.CLASS: "(?:classe?|cl)(?:sez(?:ione)?|section|name|frequentata|attuale)?|nomeclasse",
    Role.SECTION: "sez|sezion[ei]|sections?",
}
# These stand for the class only where no column has a plainer heading.
_CLASS_OTHERWISE = re.compile(
    "grupp[oi]|groups?|classi|classes|form|anno(?:di)?(?:corso)?|year|grade|cors[oi]|courses?|cohort1?|group1|"
    "orgunit(?:path)?|(?:percorso)?unitaorganizzativa|department|dipartimento|reparto"
)
_STUDENT = re.compile("alunn[oaie]|student(?:e|i|essa|esse|s)?|alliev[oaie]|pupils?|candidat[oaie]|learners?")
_FILLERS = frozenset(
    {"e", "and", "del", "dell", "dello", "della", "degli", "of", "the", "s", "a", "o", "essa"}
)
_NAME_ROLES = frozenset(Role) - {Role.CLASS, Role.SECTION}
_ORDERS: dict[Role, Order] = {Role.SURNAME_FIRST: "surname-first", Role.GIVEN_FIRST: "given-first"}


@lru_cache(maxsize=1024)
def role_of(heading: str) -> Role | None:
    """Only a whole heading counts: "Nome del padre" and "Codice alunno" are other columns."""
    words = _words(heading)
    rest = "".join(word for word in words if not _STUDENT.fullmatch(word))
    if words and not rest:
        return Role.STUDENT
    rest = rest.removeprefix("student")
    rest = re.sub("(?<=ome)e(?=nome|cognome)|(?<=name)and", "", rest)  # CognomeENome
    return next((role for role, pattern in _HEADINGS.items() if re.fullmatch(pattern, rest)), None)


def roles_in(row: Row) -> set[Role]:
    return {role for cell in set(row.cells) if (role := role_of(cell))}


def is_header(row: Row) -> bool:
    if not roles_in(row) & _NAME_ROLES:
        return False
    # "Neri; Anna; 5A; Studente" is a student, and "Alunni; 24" a total.
    return is_plain_header(row) or not any(shapes.is_class(cell) or cell.isdigit() for cell in row.filled)


def is_plain_header(row: Row) -> bool:
    """One that could not be a title such as "Alunni"."""
    roles = roles_in(row)
    return bool(roles & _ORDERS.keys()) or (len(roles) > 1 and bool(roles & _NAME_ROLES))


def stacked(upper: Row, lower: Row) -> Row:
    """One header out of two rows, as when "Alunno" spans "Cognome" and "Nome" beside a tall "Classe"."""
    cells = [
        below or (above if role_of(above) in (Role.CLASS, Role.SECTION) else "")
        for above, below in zip_longest(upper.cells, lower.cells, fillvalue="")
    ]
    merged = Row(lower.number, tuple(cells))
    return lower if Role.CLASS in roles_in(lower) or len(upper.filled) < 2 else merged


def layout_of(header: Row, body: Sequence[Row], source: Source) -> Layout:
    columns = {role: [at for at, cell in enumerate(header.cells) if role_of(cell) is role] for role in Role}

    def only(*roles: Role) -> int | None:
        found = sorted(at for role in roles for at in columns[role])
        if len(found) > 1:
            first, second = (quoted(header.cells[at]) for at in found[:2])
            raise source.fault("roster.rival_columns", header.number, first=first, second=second)
        return found[0] if found else None

    section, class_name = only(Role.SECTION), only(Role.CLASS)
    if grouped := class_name is None:
        class_name = _class_otherwise(header, body, beside_section=section is not None)
    if columns[Role.SURNAME] and (given := only(Role.GIVEN)) is not None:
        return Layout(given, only(Role.SURNAME), class_name, section, None, grouped)
    for role, order in _ORDERS.items():
        if (whole := only(role)) is not None:
            return Layout(whole, None, class_name, section, order, grouped)
    if (whole := only(Role.STUDENT, Role.GIVEN)) is None:
        raise source.fault("roster.no_given_column", header.number)
    return Layout(whole, None, class_name, section, None, grouped)


def _class_otherwise(header: Row, body: Sequence[Row], *, beside_section: bool) -> int | None:
    for column, heading in enumerate(header.cells):
        if _CLASS_OTHERWISE.fullmatch("".join(_words(heading))):
            values = [shapes.class_in_group(row.cell(column)) for row in body if row.cell(column)]
            fitting = sum(shapes.is_class(value) or (beside_section and len(value) == 1) for value in values)
            if 2 * fitting > len(values):
                return column
    return None


def _words(heading: str) -> list[str]:
    """Without a remark in brackets, such as Google's "[Required]"."""
    text = re.sub(r"(?<=\w) ?[(\[].*[)\]]|(?<=[a-z])(?=Alunno|Studente)", " ", heading)
    bare = "".join(sign for sign in unicodedata.normalize("NFKD", text) if not unicodedata.combining(sign))
    return [word for word in re.findall(r"[^\W_]+", bare.casefold()) if word not in _FILLERS]
