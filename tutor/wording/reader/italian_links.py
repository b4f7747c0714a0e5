"""The ways in which Italian makes one clause the condition of another."""

from tutor.wording.reader.language import Link

IS = r"(?:è|sia|era|sarà|sono|siano|risulta|sarebbe)"
ONLY = r"(?:solo|soltanto|solamente|unicamente|esclusivamente)"
_WHEN = r"(?:se|quando|qualora|allorché|nel caso in cui|nel caso che|nei (?:casi|giorni) in cui|non appena)"
_PROVIDED = r"(?:purché|a (?:patto|condizione) che)"
_EXCEPT_WHEN = r"(?:tranne|eccetto|salvo)(?: che)? (?:se|quando|nel caso in cui)"
_EACH_TIME = r"(?:(?:ogni volta|tutte le volte) (?:che|in cui)|ogni qual ?volta(?: che)?|ogniqualvolta)"
_FOR = r"(?:affinché|perché|per(?: poter)?)"
_THAT = r"(?:che )?"
_NEEDED = rf"(?:{IS} (?:necessario|indispensabile|obbligatorio)|occorre|bisogna|si deve)"
_ENOUGH = rf"(?:{IS} sufficiente|basta)"
_CONDITIONS: tuple[tuple[str, Link, str, str], ...] = (
    ("necessaria e sufficiente|sufficiente e necessaria", "iff", "a", "b"),
    ("necessaria (?:, )?ma non sufficiente(?: ,)?", "merely-needed", "a", "b"),
    ("sufficiente (?:, )?ma non necessaria(?: ,)?", "merely-enough", "b", "a"),
    ("necessaria", "if", "a", "b"),
    ("sufficiente", "if", "b", "a"),
)


def _conditions() -> list[tuple[str, Link]]:
    """Each names the aim and its condition, in the three orders that Italian has."""
    found = []
    for words_of_it, link, aim, means in _CONDITIONS:
        kind, a_condition = f"(?:, )?(?:{words_of_it})", "(?:una |la )?condizione"
        plain = kind.replace("necessaria", "necessari[oa]")
        plain = plain.replace("(?:necessari[oa])", "(?:necessari[oa]|indispensabile)")
        found += [
            (
                rf"{a_condition} {kind} {_FOR} (?P<{aim}>.+?) (?:, )?è (?:che |quella di )(?P<{means}>.+)",
                link,
            ),
            (rf"{a_condition} {kind} {_FOR} (?P<{aim}>.+?) (?:, )?è (?P<{means}>.+)", link),
            (rf"{_FOR} (?P<{aim}>.+?) (?:, )?è (?:{a_condition} )?{plain} {_THAT}(?P<{means}>.+)", link),
            (rf"è {plain} {_THAT}(?P<{means}>.+?) (?:, )?{_FOR} (?P<{aim}>.+)", link),
            (
                rf"(?:(?:il fatto )?che )?(?P<{means}>.+?) (?<!non )è (?:{a_condition} )?{plain} {_FOR} "
                rf"(?P<{aim}>.+)",
                link,
            ),
        ]
    return found


LINKS: list[tuple[str, Link]] = [
    (rf"{_FOR} (?P<a>.+?) (?:, )?non {_NEEDED} {_THAT}(?P<b>.+)", "not-if"),
    (rf"{_FOR} (?P<b>.+?) (?:, )?non {_ENOUGH} {_THAT}(?P<a>.+)", "not-if"),
    (rf"non {_NEEDED} {_THAT}(?P<b>.+?) (?:, )?{_FOR} (?P<a>.+)", "not-if"),
    (rf"non {_ENOUGH} {_THAT}(?P<a>.+?) (?:, )?{_FOR} (?P<b>.+)", "not-if"),
    (rf"(?P<b>.+?) non è (?:(?:una )?condizione )?necessari[oa] {_FOR} (?P<a>.+)", "not-if"),
    (rf"(?P<a>.+?) non (?:è (?:(?:una )?condizione )?sufficiente|basta) {_FOR} (?P<b>.+)", "not-if"),
    (
        rf"{_FOR} (?P<a>.+?) (?:, )?non {_ENOUGH} {_THAT}(?P<b>[^,]+?) (?:, )?ma "
        rf"{_NEEDED}(?: (?:averlo fatto|farlo|esserlo))?",
        "merely-needed",
    ),
    *_conditions(),
    (rf"{_FOR} (?P<a>.+?) (?:, )?{_NEEDED} {_THAT}(?P<b>.+)", "if"),
    (rf"{_FOR} (?P<b>.+?) (?:, )?{_ENOUGH} {_THAT}(?P<a>.+)", "if"),
    (rf"{_NEEDED} {_THAT}(?P<b>.+?) (?:, )?{_FOR} (?P<a>.+)", "if"),
    (rf"{_ENOUGH} {_THAT}(?P<a>.+?) (?:, )?{_FOR} (?P<b>.+)", "if"),
    (r"(?:per(?: poter)?(?= \w+r(?:e|si) )|affinché) (?P<ab>.+ (?<!non )(?:deve|devono|devo) .+)", "duty"),
    (r"(?P<b>.+ (?<!non )(?:deve|devono|devo) .+?) (?:, )?per(?: poter)? (?P<a>\w+r(?:e|si)\b.*)", "duty"),
    (rf"se e {ONLY} se (?P<ab>.+)", "iff"),
    (rf"(?P<a>.+?) (?:, )?(?:se (?:, )?e {ONLY} se|quando e {ONLY} quando) (?:, )?(?P<b>.+)", "iff"),
    (r"non si (?!può )(?P<a>.+?) senza (?P<b>(?:aver|esser|\w+r(?:e|si))\b.*)", "if"),
    (r"appena (?P<ab>(?:è|sarà|ha|avrà) .+)", "if"),
    (r"non (?:si può|è possibile) (?P<a>.+?) senza (?P<b>\w+r(?:e|si)?\b.*)", "if"),
    (r"senza (?P<b>\w+r(?:e|si)?\b.*?) (?:, )?non (?:si può|è possibile) (?P<a>.+)", "if"),
    (
        r"se (?P<a>.+?) (?:, )?(?:allora )?(?:vuole? dire che|vorrà dire che|significa che|è segno che) "
        r"(?P<b>.+)",
        "if",
    ),
    (r"finché (?P<a>[^,]*\bnon [^,]+) , (?P<b>[^,]*\bnon [^,]+)", "if"),
    (rf"{ONLY} {_WHEN} (?P<ba>.+)", "if"),
    (rf"(?:{_WHEN}|{_EACH_TIME}) (?:, )?(?P<ab>.+)", "if"),
    (rf"(?P<a>.+?) (?:, )?{ONLY} (?:{_WHEN}|a (?:patto|condizione) che) (?P<b>.+)", "if"),
    (r"(?:a meno che|salvo che) (?P<ab>.+)", "unless"),
    (rf"(?P<b>.+?) (?:, )?{_EXCEPT_WHEN} (?P<a>(?!.*\bnon\b).+)", "unless"),
    (rf"{_PROVIDED} (?P<ab>.+)", "provided"),
    (rf"(?P<b>.+?) (?:, )?{_PROVIDED} (?P<a>.+)", "provided"),
    (r"(?P<b>.+?) (?:, )?(?:a meno che|salvo che) (?P<a>.+)", "unless"),
    (rf"(?P<b>.+?) (?:, )?(?<!anche )(?<!come )(?:{_WHEN}|{_EACH_TIME}) (?P<a>.+)", "if"),
    (r"(?P<a>(?:non )?\w+[aei]re\b.*?) (?<!non )(?:implica|comporta) (?P<b>(?:non )?\w+[aei]re\b.*)", "if"),
    (r"(?:il fatto )?che (?P<a>.+) implica che (?P<b>.+)", "if"),
    (r"(?P<a>(?:non )?\w) implica (?P<b>(?:non )?\w)", "if"),
]
