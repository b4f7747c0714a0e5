"""An order, and someone who kept or broke it: "Portare un compasso. Lisa non ha rispettato l’istruzione"."""

from typing import NamedTuple

from tutor.wording.reader.language import Language, Unreadable, joined, pattern

_ORDER = pattern(
    r"(?:per \w+re [^,]*?,? (?=è))?(?:è (?:obbligatorio|necessario|(?P<ban>vietato|proibito)) "
    r"|(?P<sign>vietato )"
    r"|obbligatoriamente |bisogna |occorre |si deve )?(?P<deed>\w+[aei]re\b.+)"
)
_IT = (
    r"(?:(?:a|de)?(?:l|lla|ll’|lle)|l[ae’]|il|a|di)? ?(?:quest[ao’]|tale)? ?"
    r"(?:istruzion[ei]|indicazion[ei]|prescrizion[ei]|disposizion[ei]|regola|regolamento|avviso|obbligo"
    r"|divieto|norma|cartello|quanto (?:prescritto|richiesto|indicato|scritto)(?: (?:nel|dal|sul)[\w’ ]+)?)"
)
_REPORT = pattern(
    r"(?P<who>(?-i:[A-Z])\w+)(?P<between>,? [\w’, ]*?)"
    r"(?:(?P<broke>non (?:ha rispettato|rispetta|rispettando)|senza rispettare|contravvenendo|violando"
    r"|(?:ha )?(?:violato|trasgredito|contravvenuto)|trasgredendo|in violazione)"
    rf"|ha rispettato|rispettando|nel (?:pieno )?rispetto|attenendosi) {_IT}"
)


class Deed(NamedTuple):
    said: str
    was_done: bool


def deed_under(order: str, report: str, language: Language) -> Deed | None:
    asked, told = (
        words.fullmatch(text.replace("'", "’").rstrip(" .;!"))
        for words, text in ((_ORDER, order), (_REPORT, report))
    )
    if not asked or not told or language.is_function_word(told["who"]):
        return None
    said = language.tokens(asked["deed"])
    # A condition inside the order, or a second fact inside the report, would be lost.
    if set(language.tokens(told["between"])) & language.loaded - {"è", "ha"} or {"è", "se", "per"} & set(
        said
    ):
        return None
    if set(told["between"].split()) & language.articles - language.definite:  # it may be what the other did
        return None
    try:
        verb = language.said_of_one(language.verb_group(said[:1]))
    except Unreadable:
        return None
    return Deed(
        joined([told["who"], verb, *said[1:]]), bool(told["broke"]) == bool(asked["ban"] or asked["sign"])
    )
