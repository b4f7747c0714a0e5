"""The logical words of the exam's Italian."""

from types import MappingProxyType

from tutor.wording.reader.italian_links import IS, LINKS, ONLY
from tutor.wording.reader.italian_rewrites import ARTICLE, NAME, REWRITES, THE
from tutor.wording.reader.italian_words import ItalianWords
from tutor.wording.reader.language import determiners, pairs, pattern, phrases, words

_SURELY = r"(?:(?:certamente|sicuramente|necessariamente|assolutamente|sempre|affatto) )?"
_CLAIM = r"(?:l’ (?:ipotesi|affermazione|idea|opinione)|la (?:tesi|notizia|voce))"
_THAN = r"(?:di|(?P<the>del|dello|della|dell’|dei|degli|delle))"
_OF_THE = r"(?:dei|degli|delle|(?:tra|fra) (?:i|gli|le))"
_THOSE = r"(?:coloro|quell[ie])"
_PERIOD = (
    r"giorn[oi]|ann[oi]|mes[ei]|settiman[ae]|ser[ae]|mattin[ae]|nott[ei]|domenic(?:a|he)|sabat[oi]|\w+dì"
    r"|invern[oi]|estat[ei]"
)
_NUMBERS = "due tre quattro cinque sei sette otto nove dieci"
_TRUTH = (
    "vero vera veri vere falso falsa falsi false falsità verità mente mentono mentire mentito menta bugia "
    "bugie bugiardo bugiarda bugiardi bugiarde sincero sincera sinceri sincere sbaglia sbagliato sbagliata "
    "sbagliano errore errato errata torto ragione nega negano negare negato negata negazione smentisce "
    "smentire smentito smentita esclude escludere escluso esclusa dubita dubitare infondato infondata "
    "contraddice impossibile"
)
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
            "tu": "hearer",
        }
    )
    speakers = MappingProxyType({"speaker": "io", "speakers": "noi", "hearer": "tu"})
    before_a_verb = words("non chi chiunque si")
    of_truth = words(_TRUTH)
    loaded = of_truth | words(
        "difficilmente apparentemente scarsamente "
        "non no né mai sempre spesso talvolta raramente volta volte solitamente generalmente normalmente "
        "solito quasi forse probabilmente probabile improbabile possibile possibilmente può possono "
        "potrebbe potrebbero deve devono dovrebbe dovrebbero bisogna occorre basta necessario necessaria "
        "indispensabile indispensabili assenza mancanza sufficiente necessariamente certamente "
        "sicuramente condizione implica se quando qualora allora "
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
    mild = words(
        "poco pochi poche molti molte tanti tante troppo troppi più meno maggiore minore migliore peggiore "
        "meglio peggio prima dopo subito altri altre entrambi entrambe insieme doppio triplo spesso"
    )
    attitudes = words(
        "dire sapere stabilire decidere chiedere domandare determinare concludere dedurre affermare "
        "escludere negare pensare credere capire ignorare mentire sbagliare verificare "
        "controllare importare"
    )
    negating = words("smettere cessare rinunciare evitare rifiutare fingere omettere tralasciare mancare")
    emphatic = words("certamente sicuramente necessariamente inevitabilmente indubbiamente")
    idle = words("già mica affatto anche pure inoltre comunque ovviamente")
    together = words("entrambi entrambe tutti tutte")
    habitual = words("sempre mai")
    times = words("oggi domani ieri stasera stamattina stanotte ora adesso")
    now = words("oggi ora adesso")
    moments = pattern(
        r"(?<!\S)(?P<time>(?:oggi|domani|ieri)(?: (?:mattina|pomeriggio|sera|notte))?|sta(?:sera|mattina|mani"
        r"|notte)|ora|adesso|attualmente|in questo momento|quest[a’] (?:anno|estate|mattina|sera|notte"
        r"|settimana)"
        r"|quel giorno|quella sera|(?:entro|prima di) (?:l’ anno|sera)"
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
        "sorgere salpare scadere marcire maturare germogliare deragliare straripare esondare lievitare "
        "scomparire sparire comparire apparire avvenire sopraggiungere soffiare"
    )
    spontaneous = words(
        "accendere spegnere aprire chiudere attivare fermare guastare bloccare verificare formare"
    )
    happenings = pairs(
        "suonare/allarme suonare/sveglia suonare/sirena suonare/campanella suonare/campanello "
        "suonare/telefono "
        "saltare/corrente tirare/vento passare/treno passare/autobus aumentare/prezzo calare/sole "
        "calare/vento"
    )
    times_of_day = pattern(rf"{_PERIOD}|mattino|pomeriggio|primavera|autunno|indomani|volta|ore?")
    changing = words(
        "aumentare diminuire calare finire iniziare cominciare migliorare peggiorare affondare passare "
        "suonare saltare"
    )
    synonyms = MappingProxyType(
        dict(
            pairs(
                "rimanere/restare acquistare/comprare comperare/comprare cominciare/iniziare "
                "ritornare/tornare innaffiare/annaffiare terminare/finire possedere/avere "
                "scordare/dimenticare"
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

    rewrites = REWRITES
    denials = pattern(
        rf"(?!non {IS} sempre)(?:{IS} {_SURELY}(?:(?:fals|infondat|errat|sbagliat)a {_CLAIM}|falso"
        r"|impossibile|escluso|da escludere|da smentire)"
        rf"|non {IS} {_SURELY}(?<!mente )vero|non {IS} possibile|si (?:nega|esclude|smentisce)"
        r"|non può (?:mai )?(?:darsi|accadere|succedere|capitare)"
        r"|non (?:accade|succede|capita|si verifica)(?: mai)?"
        rf"|{IS} (?:sbagliato|errato|un errore) (?:affermare|dire|sostenere|pensare)"
        rf"|(?:{IS} (?:giusto|corretto)|si deve|bisogna) (?:negare|escludere))(?: il fatto)? che (?:, )?"
    )
    affirmations = pattern(
        rf"(?:{IS} {_SURELY}(?:vero|certo|sicuro|noto|innegabile|indubbio)|non {IS} falso|si sa|sappiamo"
        rf"|(?:{IS} (?:sbagliato|errato|falso|assurdo|un errore|impossibile)|non si (?:può|possa)|non {IS}"
        r" possibile)"
        r" (?:negare|dubitare|non ammettere|non riconoscere)(?: il fatto| del fatto)?"
        r"|non c’ è dubbio|è fuor di dubbio|(?:si deve|bisogna) (?:ammettere|riconoscere))"
        r" che (?:, )?|(?:inoltre|tuttavia|ma|però|e|certamente|sicuramente|necessariamente"
        r"|infine|poi|d’ altra parte|di sicuro|di certo) (?:, )?"
    )
    possibilities = pattern(
        r"(?:(?:potrebbe|può) (?:darsi|essere|accadere|succedere|capitare)|è possibile|non è (?:escluso"
        r"|impossibile)"
        r"|non si può escludere) che |forse "
    )
    doubts = pattern(r"(?:non è (?:detto|certo|sicuro|necessariamente vero) che|non necessariamente) ")
    quoted_verdict = pattern(
        r"(?:l’ affermazione |la frase |la proposizione |(?:affermare|dire|sostenere) che )?"
        rf"« (?P<said>.+) » (?P<not>non )?(?:{IS}|si è rivelata) "
        r"(?:(?P<false>(?:fals|sbagliat|errat)[oa])|ver[oa])"
    )
    links = tuple((pattern(text), link) for text, link in LINKS)
    and_that = pattern(
        rf"(?: ?,| ?,? e) che(?: ?,)? (?=l[’']|(?:{ARTICLE}|{NAME}|un[oa’]?|tutt[ie]|alcun[ie]|nessun\w*"
        r"|ogni|qualche|chi"
        r"|chiunque|almeno|se|quando|per|affinché|perché|condizione|non|solo|soltanto|è|o|c’|esiste"
        r"|quell[oa])[ ,]|, (?:se|quando) )"
    )
    then = "allora"
    concessions = (
        pattern(r"(?P<a>[^,]+?) (?:, )?ma (?P<supposed>)(?P<b>non è (?:detto|certo|sicuro) che .+)"),
        pattern(
            r"(?P<a>.+?) (?:, )?(?:(?P<supposed>anche (?:se|quando|qualora))|benché|sebbene|nonostante(?: "
            r"che)?) (?P<b>.+)"
        ),
        pattern(
            r"(?:(?P<supposed>anche (?:se|quando|qualora))|benché|sebbene) (?P<a>[^,]+?) "
            r"(?:, |(?=non necessariamente ))(?P<b>.+)"
        ),
    )
    unaccompanied = pattern(r"(?P<a>.+?) (?:, )?senza che (?P<b>.+)")
    for_each = pattern(
        r"per (?:ogni|ciascun[oa’]?) (?P<noun>.+?) (?:, )?(?P<rest>(?:non )?(?:c’ è|vi è|esiste) .+)"
    )
    object_first = pattern(
        r"(?P<noun>.+?) (?:che|(?P<link>a|in|di|con|da|su|(?:a|ne|de|da|su)(?:l|lla)) (?:cui|quale)) "
        r"(?P<clause>(?:egli|ella|esso|essa|lui|lei|tutt[ie]|ogni|nessun\w*|ciascun\w*) .+)"
    )
    of_them = pattern(
        rf"(?P<first>tutt[ie] {THE} .+? (?:e|ma)) (?P<some>alcun[ie]|nessun[oa]|qualcun[oa]|almeno un[oa]) "
        r"di (?:ess[ie]|loro) (?P<rest>.+)"
    )
    of_the = ("dei",)
    than_many = pattern(
        rf"(?P<than>.*\b(?:più|meno) (?:\w+ )?di) (?:(?P<all>ogni|qualsiasi|qualunque|tutt[ie] {THE})"
        r"|qualche|almeno un[oa’]?) (?P<noun>(?!altr).+)"
    )
    unsure = pattern(
        r" (?:, )?ma non (?:è (?:detto|certo|sicuro)(?: che (?:lo|ci) \w+)?|(?:lo è )?necessariamente)$"
    )
    therefore = pattern(r" ?[.;,] (?:quindi|dunque|pertanto|perciò) (?:, )?")
    is_possible_to = pattern(r"(?:è possibile|si può|si possono) (?=(?:non )?\w+r(?:e|si)? )")
    between_rules = pattern(
        rf" (?:, )?(?:e|ma|mentre|e che) (?:, )?"
        rf"(?=(?:{ONLY} )?(?:se|quando) |per \w+re [^,]*?(?:è necessario|è indispensabile|bisogna"
        rf"|occorre|basta) )(?!{ONLY} se)"
    )
    inclusive = pattern(
        r" (?:[(,] |(?=o entramb[ei](?: »|$)))(?:(?:o|o anche|o magari|eventualmente)(?: in| a)? "
        r"(?:entramb[ei](?: le cose)?|tutt[ei] e due)"
        r"|almeno una di queste cose)(?: \))?"
    )
    exclusive = pattern(r" (?:[(,] )?ma non (?:entramb[ei]|tutt[ei] e due)(?: le cose)?(?: \))?")
    there_is = pattern(
        r"(?P<not>non )?(?:c’ è|(?:ci|vi) (?:sono|sia|siano|è)|esist(?:e|ono|a|ano)"
        r"|(?P<might>(?:potrebbe|potrebbero|può|possono) (?:esserci|esistere))) "
        r"(?:(?:almeno )?(?:un|uno|una|un’) |(?:qualche|alcun[ie]|dei|degli|delle) |(?:almeno )?qualcun[oa] "
        r"|(?P<no>(?:nessun|alcun)[oa’]?|(?:neanche|nemmeno|neppure) un[oa’]?) )?(?P<what>.+)"
    )
    determiners = determiners(
        (f"non tutt[ie] {_THOSE} che", "not-all", "relative", True),
        (f"non tutt[ie] {THE}", "not-all", "noun", True),
        ("non tutt[ie]", "not-all", "pronoun", True),
        ("non ogni", "not-all", "noun", False),
        (f"(?:tutt[ie] )?{_THOSE} che", "all", "relative", True),
        (f"tutt[ie] {THE}", "all", "noun", True),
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
        (f"{ONLY} chi", "only", "relative", False),
        (f"{ONLY} {_THOSE} che", "only", "relative", True),
        (f"{ONLY} {THE}", "only", "noun", True),
        (f"{ONLY} un[oa’]?(?= persona )", "only", "noun", False),
        ("esattamente un[oa’]?|un[oa]? sol[oa]|un[oa]? e un[oa]? sol[oa]", "one", "noun", False),
        ("uno", "a", "pronoun", False),
        ("un[oa’]?", "a", "noun", False),
        (THE, "the", "noun", True),
        ("il|lo|la|l’|mi[oa]|[ts]u[oa]|quest[oa’]", "the", "noun", False),
    )
    objects = phrases(
        (f"tutt[ie](?: {THE})?|ogni|ciascun[oa’]?", "all"),
        (f"almeno un[oa] {_OF_THE}|almeno un[oa’]?|qualche|qualcuno|qualcosa|alcun[ie]", "some"),
        (f"nessun[oa] {_OF_THE}|nessun[oa’]?|alcun[oa’]?|nulla$|niente$", "any"),
        ("un[oa’]?", "a"),
    )
    places = phrases(
        (f"non in (?:ogni|tutt[ie] {THE})", "not-all"),
        (f"in (?:ogni|tutt[ie] {THE}|ciascun[oa’]?)", "all"),
        ("in nessun[oa’]?", "no"),
        ("(?:in almeno un[oa’]?|almeno in un[oa’]?|in qualche|in alcun[ie])", "some"),
    )
    occasions = phrases(
        (f"(?:ogni|tutt[ie] {THE}) (?P<noun>{_PERIOD})", "all"),
        (f"(?:almeno un[a]?|qualche|alcun[ie]) (?P<noun>{_PERIOD})", "some"),
        ("sempre", "all"),
        ("(?:almeno una volta|qualche volta|a volte|talvolta|in almeno un’ occasione)(?! che)", "some"),
        ("(?<!ha )(?<!hanno )mai", "no"),
    )
    at_any_time = (pattern(r"^mai\b"), pattern(r"\balmeno (?:una|qualche) volta$"))
    bounded = pattern(
        r"(?<!\S)(?:(?P<least>almeno)|(?P<most>al massimo|al più)|(?P<over>più di)|(?P<under>meno di)) "
        rf"(?P<link>(?:a|ad|in|da|con) )?(?P<number>un[oa’]?|{_NUMBERS.replace(' ', '|')})(?!\S)"
    )
    some = ("almeno una", "alcuni")
    at_least = "almeno"
    is_false = "è falso che"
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
    as_much = pattern(r"(?:tanto )?(?:(?P<scale>(?!almeno)\w+) )?(?P<least>almeno )?quanto (?P<other>.+)")
    in_order = pattern(
        rf"(?:prima {_THAN}|(?P<less>dopo)(?: di)?) (?P<other>(?:(?:{ARTICLE} )?\w+ di )?{NAME})"
    )
    more_than = ("più", "di")
    earlier = ("prima", "di")
    measures = MappingProxyType({"costare": "caro", "pesare": "pesante", "correre veloce": "veloce"})
    aside = pattern(
        r"(?P<who>(?-i:[A-Z])\w+) , (?:che (?P<does>[^,]+)|(?P<is>(?:un[oa’]?|in visita|\w+[aui]t[oa]) "
        r"[^,]+|[a-z]+(?:an|ian|es|ist)[oae]))"
        r" , (?P<rest>.+)"
    )
    copula = "è"
    can = "può"
    bound = pattern("(?:almeno|esattamente|(?:più|meno) di) ")
    pointing = pattern(
        r"dopo (?:cena|pranzo|colazione|mezzanotte|mezzogiorno)$|(?:molt[aeio]|tropp[aeio]) [a-zà-ù]{3,}$"
        r"|troppo$|sé\b"
        r"|come (?!(?:se|quando|prima|sempre)$)[a-zà-ù]{5,}$"
        r"|(?:quest[oaie’]|quel(?:l[oa’])?) (?!(?:che|dei|del|degli|dell\w?)$)"
        r"(?!(?:cas[oi]|mod[oi]|motiv[oi]|ragion[ei]|condizion[ei]|cos[ae]|ultim[oaie]|fatt[oi]"
        r"|non|si|è|ha|sono|hanno)$)\w{3,}$"
    )
