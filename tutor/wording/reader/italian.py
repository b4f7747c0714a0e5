"""The logical words of the exam's Italian."""

import re
from types import MappingProxyType

from tutor.wording.reader.italian_words import ItalianWords
from tutor.wording.reader.language import Link, determiners, pairs, pattern, phrases, words

_IS = r"(?:è|sia|era|sarà|sono|siano|risulta)"
_SURELY = r"(?:(?:certamente|sicuramente|necessariamente|assolutamente|sempre|affatto) )?"
_ONLY = r"(?:solo|soltanto|solamente|unicamente|esclusivamente)"
_WHEN = r"(?:se|quando|qualora|allorché|nel caso in cui|nel caso che|nei casi in cui)"
_PROVIDED = r"(?:purché|a (?:patto|condizione) che)"
_EXCEPT_WHEN = r"(?:tranne|eccetto|salvo)(?: che)? (?:se|quando|nel caso in cui)"
_EACH_TIME = r"(?:(?:ogni volta|tutte le volte) (?:che|in cui)|ogni qual ?volta(?: che)?|ogniqualvolta)"
_FOR = r"(?:affinché|perché|per(?: poter)?)"
_THAT = r"(?:che )?"
_NEEDED = rf"(?:{_IS} (?:necessario|indispensabile|obbligatorio)|occorre|bisogna|si deve)"
_ENOUGH = rf"(?:{_IS} sufficiente|basta)"
_THAN = r"(?:di|(?P<the>del|dello|della|dell’|dei|degli|delle))"
_ARTICLE = r"(?:il|lo|la|l’|i|gli|le)"
_NAME = r"(?-i:[A-Z])\w+"
_THE = r"(?:i|gli|le)"
_OF_THE = r"(?:dei|degli|delle|(?:tra|fra) (?:i|gli|le))"
_AT = r"(?:a|in|(?:a|ne|su)(?:l|llo|lla|ll’))"
_THOSE = r"(?:coloro|quell[ie])"
_PERIOD = (
    r"giorn[oi]|ann[oi]|mes[ei]|settiman[ae]|ser[ae]|mattin[ae]|nott[ei]|domenic(?:a|he)|sabat[oi]|\w+dì"
)
_NUMBERS = "due tre quattro cinque sei sette otto nove dieci"
_TRUTH = (
    "vero vera veri vere falso falsa falsi false falsità verità mente mentono mentire mentito menta bugia "
    "bugie bugiardo bugiarda bugiardi bugiarde sincero sincera sinceri sincere sbaglia sbagliato sbagliata "
    "sbagliano errore errato errata torto ragione nega negano negare negato negata negazione smentisce "
    "smentire smentito smentita esclude escludere escluso esclusa dubita dubitare infondato infondata "
    "contraddice impossibile"
)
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


_LINKS: list[tuple[str, Link]] = [
    (rf"{_FOR} (?P<a>.+?) (?:, )?non {_NEEDED} {_THAT}(?P<b>.+)", "not-if"),
    (rf"{_FOR} (?P<b>.+?) (?:, )?non {_ENOUGH} {_THAT}(?P<a>.+)", "not-if"),
    (rf"non {_NEEDED} {_THAT}(?P<b>.+?) (?:, )?{_FOR} (?P<a>.+)", "not-if"),
    (rf"non {_ENOUGH} {_THAT}(?P<a>.+?) (?:, )?{_FOR} (?P<b>.+)", "not-if"),
    (rf"(?P<b>.+?) non è (?:(?:una )?condizione )?necessari[oa] {_FOR} (?P<a>.+)", "not-if"),
    (rf"(?P<a>.+?) non (?:è (?:(?:una )?condizione )?sufficiente|basta) {_FOR} (?P<b>.+)", "not-if"),
    *_conditions(),
    (rf"{_FOR} (?P<a>.+?) (?:, )?{_NEEDED} {_THAT}(?P<b>.+)", "if"),
    (rf"{_FOR} (?P<b>.+?) (?:, )?{_ENOUGH} {_THAT}(?P<a>.+)", "if"),
    (rf"{_NEEDED} {_THAT}(?P<b>.+?) (?:, )?{_FOR} (?P<a>.+)", "if"),
    (rf"{_ENOUGH} {_THAT}(?P<a>.+?) (?:, )?{_FOR} (?P<b>.+)", "if"),
    (r"(?:per(?: poter)?(?= \w+r(?:e|si) )|affinché) (?P<ab>.+ (?<!non )(?:deve|devono|devo) .+)", "duty"),
    (r"(?P<b>.+ (?<!non )(?:deve|devono|devo) .+?) (?:, )?per(?: poter)? (?P<a>\w+r(?:e|si)\b.*)", "duty"),
    (rf"se e {_ONLY} se (?P<ab>.+)", "iff"),
    (rf"(?P<a>.+?) (?:, )?(?:se (?:, )?e {_ONLY} se|quando e {_ONLY} quando) (?:, )?(?P<b>.+)", "iff"),
    (r"non (?:si può|è possibile) (?P<a>.+?) senza (?P<b>\w+r(?:e|si)?\b.*)", "if"),
    (r"senza (?P<b>\w+r(?:e|si)?\b.*?) (?:, )?non (?:si può|è possibile) (?P<a>.+)", "if"),
    (r"se (?P<a>.+?) (?:, )?(?:allora )?(?:vuol dire|significa) che (?P<b>.+)", "if"),
    (rf"{_ONLY} {_WHEN} (?P<ba>.+)", "if"),
    (rf"(?:{_WHEN}|{_EACH_TIME}) (?:, )?(?P<ab>.+)", "if"),
    (rf"(?P<a>.+?) (?:, )?{_ONLY} (?:{_WHEN}|a (?:patto|condizione) che) (?P<b>.+)", "if"),
    (r"(?:a meno che|salvo che) (?P<ab>.+)", "unless"),
    (rf"(?P<b>.+?) (?:, )?{_EXCEPT_WHEN} (?P<a>(?!.*\bnon\b).+)", "unless"),
    (rf"{_PROVIDED} (?P<ab>.+)", "provided"),
    (rf"(?P<b>.+?) (?:, )?{_PROVIDED} (?P<a>.+)", "provided"),
    (r"(?P<b>.+?) (?:, )?(?:a meno che|salvo che) (?P<a>.+)", "unless"),
    (rf"(?P<b>.+?) (?:, )?(?<!anche )(?<!come )(?:{_WHEN}|{_EACH_TIME}) (?P<a>.+)", "if"),
    (r"(?:il fatto )?che (?P<a>.+) implica che (?P<b>.+)", "if"),
    (r"(?P<a>(?:non )?\w) implica (?P<b>(?:non )?\w)", "if"),
]


def _lacking(found: re.Match[str]) -> str:
    return "ha " if found[1] else "non ha "


_PREPOSITIONS = {
    form: bare
    for bare, root in pairs("di/de a/a da/da in/ne su/su")
    for form in (bare, *(root + ending for ending in ("l", "llo", "lla", "ll’", "i", "gli", "lle")))
} | dict(pairs("d’/di ad/a con/con col/con per/per tra/tra fra/tra"))


class Italian(ItalianWords):
    code = "it"
    noun_comes_first = True
    has_negative_concord = True

    articles = words("il lo la l’ i gli le un uno una un’")
    definite = words("il lo la l’ i gli le")
    prepositions = MappingProxyType(_PREPOSITIONS)
    relatives = words("che")
    conjunctions = MappingProxyType(
        {"e": "and", "ma": "but", "però": "but", "mentre": "but", "o": "or", "oppure": "or", "né": "nor"}
    )
    openers = MappingProxyType({"sia": "and", "o": "or", "né": "nor"})
    negation = "non"
    pronouns = MappingProxyType(
        {
            **dict.fromkeys(("egli", "ella", "lui", "lei", "esso", "essa", "essi", "esse"), "third"),
            "io": "speaker",
            "noi": "speakers",
        }
    )
    speakers = MappingProxyType({"speaker": "io", "speakers": "noi"})
    before_a_verb = words("non chi chiunque si")
    of_truth = words(_TRUTH)
    loaded = of_truth | words(
        "difficilmente apparentemente scarsamente "
        "non no né mai sempre spesso talvolta raramente volta volte solitamente generalmente normalmente "
        "solito quasi forse probabilmente probabile improbabile possibile possibilmente può possono "
        "potrebbe potrebbero deve devono dovrebbe dovrebbero bisogna occorre basta necessario necessaria "
        "sufficiente necessariamente certamente sicuramente condizione implica se quando qualora allora "
        "quindi dunque perciò pertanto perché poiché siccome affinché purché finché benché sebbene "
        "nonostante altrimenti anziché invece tranne eccetto salvo senza privo priva privi prive neanche "
        "nemmeno neppure e o oppure ma però mentre sia che chi cui dove come quale quali quanto quanti "
        "tutto tutta tutti tutte ogni ognuno ognuna ciascun ciascuno ciascuna qualsiasi qualunque chiunque "
        "nessun nessuno nessuna nessun’ niente nulla alcun alcuno alcuna alcun’ alcuni alcune qualche "
        "qualcuno qualcuna qualcosa certi certe molti molte pochi poche poco parecchi tanti tante troppo "
        "troppi maggior maggioranza metà almeno massimo minimo esattamente solo soli sola soltanto "
        "solamente unicamente esclusivamente unico unica entrambi entrambe ambedue più meno maggiore minore "
        "migliore peggiore meglio peggio stesso stessa stessi stesse altro altra altri altre altrettanto "
        "uguale uguali diverso diversa diversi questo questa questi queste quello quella quelli quelle quel "
        "ciò costui tale tali lui lei loro esso essa essi esse me te sé ne li vi prima dopo subito ex finto "
        "presunto smette smesso rinuncia evita "
        f"rifiuta crede pensa ritiene sostiene afferma dice dicono spera sembra {_NUMBERS} venti cento mille "
        "aspirante aspiranti sedicente mancata potenziale finta finti finte presunta presunti "
        "certo detto coetanei coetanee viceversa insieme doppio triplo è sono siano ha hanno"
    ) - words("sei")
    attitudes = words(
        "dire sapere stabilire decidere chiedere domandare determinare concludere dedurre affermare "
        "escludere negare pensare credere capire conoscere ignorare mentire sbagliare verificare "
        "controllare importare"
    )
    negating = words("smettere cessare rinunciare evitare rifiutare fingere omettere tralasciare mancare")
    emphatic = words("certamente sicuramente necessariamente senz’altro inevitabilmente")
    idle = words("già mica affatto anche pure inoltre comunque")
    together = words("entrambi entrambe tutti tutte")
    habitual = words("sempre mai")
    times = words("oggi domani ieri stasera stamattina stanotte ora adesso")
    now = words("oggi ora adesso")
    moments = pattern(
        r"(?<!\S)(?P<time>(?:oggi|domani|ieri)(?: (?:mattina|pomeriggio|sera|notte))?|sta(?:sera|mattina|mani"
        r"|notte)|ora|adesso|attualmente|in questo momento|quest[a’] (?:anno|mattina|sera|notte|settimana)"
        r"|(?:il mese|l’ anno|la settimana) scors[oa]"
        r"|(?P<day>(?:lune|marte|mercole|giove|vener)dì|sabato|domenica)(?: scors[oa])?)(?!\S)"
    )
    anybody = words("persona persone individuo individui cosa cose oggetto oggetti gente")
    relative_adjectives = words("grande piccolo buono bravo cattivo ottimo pessimo grosso")
    weather = words("piovere nevicare grandinare tuonare diluviare gelare")
    intransitive = words(
        "andare venire uscire partire arrivare entrare tornare ritornare restare rimanere cadere nascere "
        "morire diventare riuscire salire scendere scattare piovere nevicare crescere scappare fiorire "
        "appassire guarire ingrassare dimagrire invecchiare fuggire giungere accadere scoppiare esplodere "
        "sbocciare svenire intervenire rientrare atterrare decollare mancare splendere squillare tramontare "
        "sorgere salpare scadere marcire maturare germogliare deragliare straripare esondare"
    )
    changing = words(
        "aumentare diminuire calare finire iniziare cominciare migliorare peggiorare affondare passare "
        "suonare"
    )
    synonyms = MappingProxyType(
        dict(
            pairs(
                "rimanere/restare acquistare/comprare comperare/comprare cominciare/iniziare "
                "ritornare/tornare innaffiare/annaffiare terminare/finire possedere/avere"
            )
        )
    )
    adverbs = pattern(r"\w+mente|appena|ancora|mezz[oa]|ben|mal|molto|abbastanza|piuttosto")
    numbers = MappingProxyType(
        {"uno": 1, "una": 1} | {word: at for at, word in enumerate(_NUMBERS.split(), 2)}
    )
    opposites = pairs(
        "aperto/chiuso acceso/spento promosso/bocciato promosso/respinto vivo/morto pari/dispari "
        "colpevole/innocente presente/assente vincere/perdere pieno/vuoto ricco/povero alto/basso "
        "bello/brutto buono/cattivo giovane/vecchio giovane/anziano felice/triste allegro/triste "
        "caldo/freddo grande/piccolo veloce/lento forte/debole facile/difficile sano/malato maschio/femmina "
        "uomo/donna bagnato/asciutto pulito/sporco libero/occupato amare/odiare amare/detestare "
        "ricordare/dimenticare uscire/restare uscire/rimanere partire/restare maggiorenne/minorenne "
        "sposato/celibe grasso/magro simpatico/antipatico generoso/avaro coraggioso/pauroso bianco/nero "
        "giorno/notte lungo/corto puntuale/ritardo orario/ritardo accettare/respingere superare/fallire "
        "dormire/sveglio parlare/tacere ottimista/pessimista intelligente/stupido presto/tardi dentro/fuori "
        "amico/nemico"
    )
    complements = pairs(
        "aperto/chiuso acceso/spento vivo/morto pari/dispari colpevole/innocente presente/assente "
        "maggiorenne/minorenne"
    )
    contraries = pairs(
        "promosso/bocciato promosso/respinto pieno/vuoto ricco/povero alto/basso felice/triste sano/malato "
        "allegro/triste caldo/freddo veloce/lento bagnato/asciutto pulito/sporco libero/occupato "
        "giovane/vecchio giovane/anziano grasso/magro orario/ritardo carico/scarico"
    )
    opposing_prefixes = ("in", "im", "il", "ir", "dis", "s", "a", "anti", "mal")
    scales = MappingProxyType(
        {
            low: (high, True)
            for high, low in pairs(
                "alto/basso vecchio/giovane veloce/lento pesante/leggero lungo/corto grande/piccolo "
                "ricco/povero forte/debole caro/economico"
            )
        }
        | {"anziano": ("vecchio", False), "costoso": ("caro", False)}
    )

    rewrites = (
        (pattern(r"\b(non (?:ha|hanno|abbia|abbiano)) mai (?=\w+o\b)"), r"\1 "),
        (pattern(rf"^(?:anche )?({_THE} .+?) (non )?(\w+no) tutt[ie] (?!{_THE} |e )"), r"\2tutti \1 \3 "),
        (pattern(r"^non (?:può|possono) (?:esistere|esserci) "), "non esiste "),
        (pattern(r"\bnon (?:è|sono|sia) (?:priv|sprovvist)[oaie] di\b"), "ha"),
        (
            pattern(r"\b(?:è|sono|sia) (?:priv|sprovvist)[oaie] di(?= \w+(?:$| (?:non|è|sono|ha)\b))"),
            "non ha",
        ),
        (pattern(r"\bci (?:(?:sono|siano) stat[ie]|erano|saranno|sia stat[oa]|sarà) "), "ci sono "),
        (pattern(rf"^({_AT} \w+) (?:, )?((?:non )?(?:c’ è|ci sono|ci sia|ci siano) .+)"), r"\2 \1"),
        (pattern(r"\b(è|sia|era) un[oa] de(?:i|gli|lle) (?!più |due |tre )"), r"\1 "),
        (pattern(rf"^(senza (?:{_ARTICLE} )?\w+) (?:, )?((?:{_NAME}|{_ARTICLE} \w+) non .+)"), r"\2 \1"),
        (pattern(r"^(senza (?:\w+ ){1,3}?)(?:, )?((?:non|nessun\w*) .+)"), r"\2 \1"),
        (pattern(r"\b(non )?(?:è rimast[oa]|rest[ai]|riman(?:e|ga)|era) senza (?=\w+(?<!re)$)"), _lacking),
        (pattern(r"\b((?:più|meno) \w+) (d\w+ (?-i:[A-Z])\w+) e (?=di (?-i:[A-Z])\w+$)"), r"\1 \2 e \1 "),
        (pattern(r"^essersi (?=\w+[ts][oaie]\b)"), "si essere "),
        (pattern(r"\bun[oa] o più\b"), "almeno un"),
        (pattern(r"\b(?:ha|hanno|abbia) potuto (?=\w+re\b)"), "può "),
        (pattern(r"^(?:a|ad) (.+?) piac(?:e|ciono|cia|ciano)\b"), r"\1 gradisce"),
        (pattern(r"^(?:ai|agli|alle) (.+?) piac(?:e|ciono|cia|ciano)\b"), r"i \1 gradisce"),
        (pattern(r"\b(?:a cui|ai quali|cui) (non )?piac(?:e|ciono|cia|ciano)\b"), r"che \1gradisce"),
        (pattern(r"^(?:neanche|nemmeno|neppure) (?:un|uno|una|un’) "), "nessun "),
        (pattern(r"^(un[oa]) (?:sol[oa]|soltanto) (?=[tf]ra )"), r"solo \1 "),
        (pattern(r"^(?:neanche|nemmeno|neppure) ((?-i:[A-Z])\w+) (?!non )"), r"\1 non "),
        (pattern(r"\b(?:i quali|le quali|il quale|la quale)\b"), "che"),
    )
    denials = pattern(
        rf"(?!non {_IS} sempre)(?:{_IS} {_SURELY}(?:falso|impossibile|escluso|da escludere|da smentire)"
        rf"|non {_IS} {_SURELY}(?<!mente )vero|non {_IS} possibile|si (?:nega|esclude|smentisce)"
        r"|non può (?:darsi|accadere|succedere|capitare)"
        rf"|{_IS} (?:sbagliato|errato|un errore) (?:affermare|dire|sostenere|pensare)"
        rf"|(?:{_IS} (?:giusto|corretto)|si deve|bisogna) (?:negare|escludere)) che (?:, )?"
    )
    affirmations = pattern(
        rf"(?:{_IS} {_SURELY}(?:vero|certo|sicuro|noto|innegabile|indubbio)|non {_IS} falso|si sa|sappiamo"
        rf"|(?:{_IS} (?:sbagliato|errato|falso|un errore|impossibile)|non si (?:può|possa)|non {_IS}"
        r" possibile)"
        r" negare) che (?:, )?|(?:inoltre|tuttavia|ma|però|e|certamente|sicuramente|necessariamente"
        r"|infine|poi|d’ altra parte|di sicuro|di certo) (?:, )?"
    )
    possibilities = pattern(
        r"(?:(?:potrebbe|può) (?:darsi|essere|accadere|succedere|capitare)|è possibile|non è (?:escluso"
        r"|impossibile)"
        r"|non si può escludere) che |forse "
    )
    doubts = pattern(r"(?:non è (?:detto|certo|sicuro|necessariamente vero) che|non necessariamente) ")
    quoted_verdict = pattern(
        rf"(?:l’ affermazione |la frase |la proposizione )?« (?P<said>.+) » (?P<not>non )?"
        rf"(?:{_IS}|si è rivelata) (?:(?P<false>fals[oa])|ver[oa])"
    )
    links = tuple((pattern(text), link) for text, link in _LINKS)
    and_that = pattern(
        rf"(?: ?,| ?,? e) che (?=(?:{_ARTICLE}|{_NAME}|un[oa’]?|tutt[ie]|alcun[ie]|nessun\w*|ogni|qualche|chi"
        r"|chiunque|almeno|se|quando|per|affinché|perché|condizione|non|solo|soltanto|è|o|c’|esiste) )"
    )
    then = "allora"
    concessions = (
        pattern(r"(?P<a>.+?) (?:, )?(?:(?P<supposed>anche se)|benché|sebbene|nonostante(?: che)?) (?P<b>.+)"),
        pattern(
            r"(?:(?P<supposed>anche se)|benché|sebbene) (?P<a>[^,]+?) "
            r"(?:, |(?=non necessariamente ))(?P<b>.+)"
        ),
    )
    unsure = pattern(
        r" (?:, )?ma non (?:è (?:detto|certo|sicuro)(?: che (?:lo|ci) \w+)?|(?:lo è )?necessariamente)$"
    )
    therefore = pattern(r" ?[.;,] (?:quindi|dunque|pertanto|perciò) (?:, )?")
    is_possible_to = pattern(r"(?:è possibile|si può) (?=(?:non )?\w+r(?:e|si)? )")
    between_rules = pattern(
        rf" (?:, )?(?:e|ma|mentre|e che) (?:, )?(?=(?:{_ONLY} )?(?:se|quando) )(?!{_ONLY} se)"
    )
    inclusive = pattern(
        r" [(,] (?:o (?:entramb[ei](?: le cose)?|tutt[ei] e due)|almeno una di queste cose)(?: \))?"
    )
    exclusive = pattern(r" (?:[(,] )?ma non (?:entramb[ei](?: le cose)?|tutt[ei] e due)(?: \))?")
    there_is = pattern(
        r"(?P<not>non )?(?:c’ è|(?:ci|vi) (?:sono|sia|siano|è)|esist(?:e|ono|a|ano)"
        r"|(?P<might>(?:potrebbe|potrebbero|può|possono) (?:esserci|esistere))) "
        r"(?:(?:almeno )?(?:un|uno|una|un’) |(?:qualche|alcun[ie]|dei|degli|delle) |(?:almeno )?qualcun[oa] "
        r"|(?P<no>(?:nessun|alcun)[oa’]?|(?:neanche|nemmeno|neppure) un[oa’]?) )?(?P<what>.+)"
    )
    determiners = determiners(
        (f"non tutt[ie] {_THOSE} che", "not-all", "relative", True),
        (f"non tutt[ie] {_THE}", "not-all", "noun", True),
        ("non tutt[ie]", "not-all", "pronoun", True),
        ("non ogni", "not-all", "noun", False),
        (f"(?:tutt[ie] )?{_THOSE} che", "all", "relative", True),
        (f"tutt[ie] {_THE}", "all", "noun", True),
        ("chi|chiunque|colui che|(?:tutto )?ciò che|tutto quello che", "all", "relative", False),
        ("tutt[ie]", "all", "pronoun", True),
        (f"(?:ognun|ciascun)[oa] {_OF_THE}|ogni|ciascun[oa’]?|qualsiasi|qualunque", "all", "noun", False),
        (f"ognun[oa] di {_THOSE} che", "all", "relative", None),
        ("ognun[oa]", "all", "pronoun", False),
        (f"nessun[oa] (?:di|tra|fra) {_THOSE} che", "no", "relative", None),
        (f"nessun[oa] {_OF_THE}", "no", "noun", None),
        ("nessuno|niente|nulla", "no", "pronoun", False),
        ("nessun[oa’]?", "no", "noun", False),
        (
            f"(?:alcun[ie]|qualcun[oa]|almeno un[oa]) (?:di|tra|fra) {_THOSE} che",
            "some",
            "relative",
            None,
        ),
        (f"(?:alcun[ie]|qualcun[oa]|almeno un[oa]) {_OF_THE}", "some", "noun", None),
        ("(?:almeno )?qualcun[oa]|qualcosa|almeno uno", "some", "pronoun", False),
        ("qualche|almeno un[oa’]?", "some", "noun", False),
        ("alcun[ie]|cert[ie]", "some", "noun", True),
        ("alcun[ie]", "some", "pronoun", True),
        (f"{_ONLY} chi", "only", "relative", False),
        (f"{_ONLY} {_THOSE} che", "only", "relative", True),
        (f"{_ONLY} {_THE}", "only", "noun", True),
        (f"{_ONLY} un[oa’]?(?= persona )", "only", "noun", False),
        ("esattamente un[oa’]?|un[oa]? sol[oa]|un[oa]? e un[oa]? sol[oa]", "one", "noun", False),
        ("uno", "a", "pronoun", False),
        ("un[oa’]?", "a", "noun", False),
        (_THE, "the", "noun", True),
        ("il|lo|la|l’|mi[oa]|tu[oa]|quest[oa’]", "the", "noun", False),
    )
    objects = phrases(
        (f"tutt[ie](?: {_THE})?|ogni|ciascun[oa’]?", "all"),
        (f"almeno un[oa] {_OF_THE}|almeno un[oa’]?|qualche|qualcuno|qualcosa|alcun[ie]", "some"),
        (f"nessun[oa] {_OF_THE}|nessun[oa’]?|alcun[oa’]?|nulla$|niente$", "any"),
        ("un[oa’]?", "a"),
    )
    places = phrases(
        (f"non in (?:ogni|tutt[ie] {_THE})", "not-all"),
        (f"in (?:ogni|tutt[ie] {_THE}|ciascun[oa’]?)", "all"),
        ("in nessun[oa’]?", "no"),
        ("(?:in almeno un[oa’]?|almeno in un[oa’]?|in qualche|in alcun[ie])", "some"),
    )
    occasions = phrases(
        (f"(?:ogni|tutt[ie] {_THE}) (?P<noun>{_PERIOD})", "all"),
        (f"(?:almeno un[a]?|qualche|alcun[ie]) (?P<noun>{_PERIOD})", "some"),
        ("sempre", "all"),
        ("(?:almeno una volta|qualche volta|a volte|talvolta|in almeno un’ occasione)(?! che)", "some"),
        ("(?<!ha )(?<!hanno )mai", "no"),
    )
    an_occasion = pattern("volt[ae]|occasion[ei]|cas[oi]")
    in_which = pattern(" (?:in cui|dove|nel(?:la)? quale|ne(?:i|lle) quali) ")
    opens_a_clause = pattern(
        r"(?:,|non|c’|ci|vi|esist\w+|tutt[ie]|ogni|nessun\w*|almeno|qualche|qualcuno|alcun[ie]|piove"
        r"|nevica) ?"
    )
    in_a_setting = ("nell’occasione", "in")
    lacking = ("senza", "avere")
    others = pattern("altr[oaie](?: person[ae])?")
    counted = pattern(
        r"(?:(?:(?P<least>almeno)|(?P<most>al massimo|al più|non più di)|(?P<exactly>esattamente|solo"
        r"|soltanto))"
        r" (?P<number>\w+)|(?P<none>nessun[oa])) (?:tra|fra) (?P<rest>.+)"
    )
    comparative = pattern(rf"(?:più|(?P<less>meno)) (?:(?P<scale>\w+) )?{_THAN} (?P<other>.+)")
    superlative = pattern(
        r"(?:il|la) (?:più|(?P<less>meno)) (?P<scale>\w+)(?: di tutt[ie]| del gruppo"
        r"| (?:de(?:i|lle)|[tf]ra (?:i|le)) (?P<of>\w+)(?: [a-z]+[ie])?)?"
    )
    as_much = pattern(r"(?:tanto )?(?:(?P<scale>\w+) )?quanto (?P<other>.+)")
    in_order = pattern(r"(?:prima di|(?P<less>dopo)(?: di)?) (?P<other>(?-i:[A-Z])\w+)")
    more_than = ("più", "di")
    earlier = ("prima", "di")
    measures = MappingProxyType({"costare": "caro", "pesare": "pesante", "correre veloce": "veloce"})
    aside = pattern(
        r"(?P<who>(?-i:[A-Z])\w+) , (?:che (?P<does>[^,]+)|(?P<is>un[oa’]? [^,]+)) , (?P<rest>.+)"
    )
    copula = "è"
    can = "può"
    bound = pattern("(?:almeno|esattamente|(?:più|meno) di) ")
    pointing = pattern(
        r"dopo (?:cena|pranzo|colazione|mezzanotte|mezzogiorno)$|(?:molt[aeio]|tropp[aeio]) [a-zà-ù]{3,}$"
        r"|come (?!(?:se|quando|prima|sempre)$)[a-zà-ù]{5,}$"
        r"|(?:quest[oaie’]|quel(?:l[oa’])?) (?!(?:che|dei|del|degli|dell\w?)$)"
        r"(?!(?:cas[oi]|mod[oi]|motiv[oi]|ragion[ei]|condizion[ei]|cos[ae]|ultim[oaie]|fatt[oi]"
        r"|non|si|è|ha|sono|hanno)$)\w{3,}$"
    )
