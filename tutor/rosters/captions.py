"""Recognises the titles, totals and signatures that a register prints around its students."""

import re

from tutor.rosters import shapes
from tutor.rosters.table import Row

_SIGNATURE = (
    r"firm[ae]|firmato|f\.to|signature|signed|(?:(?:il|la) |l['’] ?|the )?"
    r"(?:docent[ei]|insegnante|dirigente|coordinat(?:ore|rice)|segreteria|teacher|headteacher|principal)"
)
_TOTAL = r"total[ei]?|tot|subtotale?|(?:n|nr|num|numero)[.°]? ?(?:di )?(?:alunni|studenti)|number of"
_TITLE = (
    r"elenco|lista (?:de\w+|alunni|studenti|classe)|list of|class|classe|roster|registro|sezione|"
    r"liceo|istituto|scuola|school|anno scolastico|a\. ?s\.? ?\d+|alunn[ie]|studenti|students|prof|"
    r"professore(?:ssa)?|stampato|generato|esportato|aggiornato|printed|generated|exported|"
    r"luogo e data|end of|fine (?:elenco|del)"
)
# These are surnames too, so they count only before a figure, a colon or a line to write on.
_LABEL = r"(?:pag|pagina|page|data|date|maschi|femmine|not[ae]|notes|fonte|source)\b\.? ?(?:[:_…]|\d+\b)"
_CAPTION = re.compile(rf"\W*(?:(?:{_SIGNATURE}|{_TOTAL}|{_TITLE})(?![^\W_])|{_LABEL})|# |```", re.IGNORECASE)
_COUNT = re.compile(r"\d+ (?:alunn[ie]|studenti|students|pupils|righe|rows|records?)\b", re.IGNORECASE)
_SIGNED_BELOW = re.compile(
    rf"(?:{_SIGNATURE})(?: scolastic[oa]| di classe| del docente)?[ :_.]*", re.IGNORECASE
)
# The rows that Canvas, Classroom and Moodle add to a sheet of marks, and Canvas's student for trying things.
_OF_A_GRADEBOOK = re.compile(
    r"points?(?: possible)?|(?:max(?:imum)?|possible) points|punti(?: possibili| massimi| totali)?|"
    r"punteggio(?: massimo)?|(?:due )?date|data(?: di (?:consegna|scadenza))?|scadenza|peso|weight|"
    r"media(?: (?:della|di|del) (?:classe|corso)| classe| generale)?|(?:class |overall )?average|"
    r"student,? test|test,? student|studente,? (?:di )?(?:prova|test)|(?:di )?prova,? studente(?: di)?",
    re.IGNORECASE,
)
_PLACE_AND_DATE = re.compile(r"[^\d,]+, (?:l[iì] )?\d{1,2}[ /.-]\w+[ /.-]\d{2,4}")


def text_of(row: Row) -> str:
    return " ".join(row.filled)


def is_caption(row: Row) -> bool:
    text = text_of(row)
    return bool(_CAPTION.match(text) or _COUNT.match(text) or _names_a_class(row))


def _names_a_class(row: Row) -> bool:
    return len(row.filled) == 1 and bool(shapes.class_in_title(row.filled[0]))


def is_total(row: Row) -> bool:
    return re.match(rf"(?:{_TOTAL})\b", text_of(row), re.IGNORECASE) is not None


def is_of_a_gradebook(name: str) -> bool:
    """Only the whole of a name counts, since Punti and Data are surnames too."""
    return _OF_A_GRADEBOOK.fullmatch(name.strip(" :")) is not None


def is_signed_below(row: Row) -> bool:
    """As in "Il docente", whose name may follow on the next row."""
    return any(_SIGNED_BELOW.fullmatch(cell) for cell in row.filled)


def is_place_and_date(row: Row) -> bool:
    return _PLACE_AND_DATE.fullmatch(row.filled[0]) is not None
