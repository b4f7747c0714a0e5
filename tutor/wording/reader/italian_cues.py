"""The words in which an Italian stem asks its question."""

import re

from tutor.wording.reader.cues import Cues, telling
from tutor.wording.reader.language import pattern, words

_FROM_THE_TEXT = (
    r"(?:in base a|sulla base d|stando a|in seguito a|secondo|da)\w* ?(?:quest[ae]|tal[ei]|l[ae]|(?<=ll[ae]))"
)
_THE_TEXT = r"(?:premess|informazion|affermazion|fras|decision|notizi|dichiarazion)[aei](?: fornite| date)?"
_THE = r"(?:(?:il|lo|la|un|una|uno) |l’|un’)"
_DESCRIBED = r"(?: \w+[ts][oa] (?:da|su|in|ne|a)\w*(?: un[oa]?)? \w+)?"
_SOMEONE = rf"{_THE}\w+{_DESCRIBED}"
_SPEAKER = r"chi (?:parla|scrive|si esprime così|(?:afferma|dice|pronuncia|fa) (?:ciò|quest\w+(?: \w+)?))"
_ASIDES = (
    r"(?:e )?in (?:assenza|mancanza) di (?:altr|ulterior)[ie]"
    r"(?: (?:atti|disposizioni|informazioni|dati|provvedimenti|decisioni))?"
    r"|(?:in seguito a|a seguito d|dopo)\w* (?:questa |tale |la )?(?:decisione|sentenza|delibera|votazione)"
    r"(?: del\w* \w+)?"
    r"|per (?:effetto d\w+(?: tale| questa)? (?:decisione|sentenza|delibera)|decisione d\w+ \w+)"
    r"|(?:volendo prendere|prendendo|interpretando) alla lettera \w+ \w+"
    r"|intendendo [\w ]+ (?:valore|senso|significato) logico"
)
ITALIAN_CUES = Cues(
    silent=words(
        "due tre quattro cinque entrambe disposizione e come situazione situazioni s’ individui indichi "
        "scelga il lo la l’ i gli le un una uno un’ di del della dell’ delle dei degli a ad al alla "
        "all’ alle ai da dal dalla dall’ dalle dai in nel nella con su sulla sulle tra fra per è sono "
        "sia siano essere sarà saranno sarebbe risulta risultano risulterà risultare si ne che ciò "
        "questo questa queste questi quest’ quanto quella quelle quelli tale tali esse essa esso detto "
        "affermato scritto riportato riportata riportate esposto sopra sotto qui seguito precede "
        "precedente precedenti seguente seguenti proposte proposta elencate indicate data date dati "
        "suddetta suddette base solo sola soltanto unicamente esclusivamente affermazione affermazioni "
        "frase frasi proposizione proposizioni enunciato enunciati asserzione asserzioni premessa "
        "premesse informazione informazioni ipotesi conclusione conclusioni deduzione deduzioni "
        "alternativa alternative opzione opzioni risposta risposte testo brano iniziale iniziali "
        "logicamente logica logico logiche indicare individuare individua indica scegliere scegli "
        "identificare selezionare secondo partire anche stesso stessa basandosi tutto fornite fornita "
        "sole appena precedentemente citata considerata vale valgono esprime rappresenta costituisce ha "
        "hanno altrettanto sua suo loro caso casi circostanza circostanze eventualità scenario scenari "
        "fatto fatti regola regole luce stando tenendo conto riguardo ciascuna unica verificarsi "
        "accaduto successo accadere succedere avvenire capitare presentarsi ritenere ritenersi "
        "considerare considerarsi sillogismo modo formulazione invece dimostrare mostrare provare "
        "essendone assoluta dichiarazione dichiarazioni promessa procedura avviso soli elementi "
        "avvertimento anch’ alle gli proverbio notizia osservazione osservazioni descrizione previsione "
        "sue suoi rende riassume traduce disponibili esposte essersi verificata verificato"
    ),
    telling=telling(
        I="se considerat[ei] considerando ammess[aeo] assunt[ae] sapendo supponendo ammettendo assumendo "
        "posto dato accertato",
        S="stabilire determinare dire dirsi affermar(?:e|si) sostenere asserire",
        N="non",
        T="ver[oaie] corrett[oaie] correttamente giust[oaie] esatt[oaie] valid[oaie] validamente "
        "lecit[oa] legittim[oa] legittimamente",
        F="fals[oaie] errat[oaie] sbagliat[oaie] scorrett[oaie] inesatt[oaie]",
        C="cert[oaie] certamente sicur[oaie] sicuramente necessariamente certezza sicurezza deve devono "
        "dovrà dobbiamo inevitabilmente indubbiamente garantit[ae]",
        P="può possono possibil[ei] potrebbe(?:ro)? possiamo potrà possa puoi",
        NP="impossibil[ei]",
        D="tratt[ae] trae trar(?:re|si|ne) implica(?:no|t[ae])? dedu(?:rre|rne|rsi|ce|cono|ciamo) "
        "dedott[ae] (?:deduc|ricav|deriv|desum|infer)[ai]bil[ei] conclud(?:e|ere|erne|ersi|iamo) "
        "(?:con)?segu(?:e|ono) conseguenz[ae] deriva(?:no|re)? discend(?:e|ono) inferi(?:re|sce|ta) "
        "evince(?:re)? ricava(?:re|no|ta)? desum(?:e|ere) desunta complet(?:a|are|amento) "
        "autorizzat[ae] giustificat[ae]",
        X="esclud(?:e|ere|ersi) esclus[oaie]",
        K="compatibil[ei] coerent[ei]",
        R="incompatibil[ei] incoerent[ei] contraddi(?:ce|cono|re|rebbe|zione) contrasto "
        "(?:sment|confut|falsific)(?:isce|iscono|a|ano|[ai]r(?:e|la|lo)|[ei]rebbe(?:ro)?) "
        "viol(?:a|ano|erebbe) controesempio",
        G="negazione negare nega",
        E="concetto equival(?:e|gono|ente|enti) significa(?:to)? corrisponde vuole? intende parafrasi "
        "riformulazione",
        B="basta(?:no)? baster(?:à|ebbe|ebbero) sufficient[ei]",
        M="occorre bisogna necessario",
        H="quant[ei]",
        W="qual[ei’]? cosa",
        A="allora quindi dunque pertanto perciò",
    ),
    before_a_noun=pattern(
        r"(?:^| )(?:seguent[ei]|quest[oaie’]|tal[ei]|qual[ei]|(?:de|da|su)(?:l|ll[oae’]|i|gli)"
        r"|(?:base|riguardo|stando) a(?:l|ll[oae’]|i|gli)|secondo (?:il|l[oae’]|i))$"
    ),
    other_tasks=pattern(
        "contrar|oppos|invers|convers|reciproc|presuppo|assun|struttur|schema|ordin|ragionament|argoment"
        "|eccezion|esclusion|error|fallac|caus|motiv|spiegazion|condizion|numer|probabil|dubb|sostegno"
        "|favor|support|assenz|mancanz|aggiunt|tesi|intrus|violazion|smentit|confutazion|rifiut|bugi"
    ),
    backwards=pattern(r"\bda qual|\bqual[ei]? .*\b(?:implica(?:no)?|come conseguenza)\b"),
    idioms=(
        (pattern(r"/(?:[ie]|sono|possono)\b"), ""),  # "quale/i è/sono"
        (pattern(rf"(?:^|,? )(?:{_ASIDES})(?=,|$)"), ""),
        (pattern(r"^\s*,"), ""),
        (
            pattern(
                r"^volendo (negare|smentire|confutare) (.+), (?:si deve|bisogna|occorre) "
                r"(?:dire|affermare) che$"
            ),
            r"per \1 \2 occorre dire che",
        ),
        (pattern(r"\b(?:permette|consente) di (?=smentire|confutare)"), "basta a "),
        (pattern(r"\b(deduzion[ei]) è (?:errata|sbagliata|scorretta)$"), r"\1 non è corretta"),
        (pattern(r"\bin accordo con\b"), "compatibile con"),
        (pattern(r"^volendo dar(?:gli|le) ragione\b"), "quindi"),
        (pattern(r"\b(?:bisogna|si deve) ammettere che\b"), "si deve concludere che"),
        (pattern(r"\bpuò essere riformulat[oa] così$"), "equivale a"),
        (pattern(r"\b(completa(?: correttamente)?) il (?:suo )?ragionamento$"), r"\1"),
        (pattern(r"^(?:egli|ella) ha (?:quindi|dunque) (?:dimostrato|provato) che$"), "quindi che"),
        (pattern(r"\b(sapendo|dato) (?:inoltre|anche|poi|però) che\b"), r"\1 che"),
        (
            pattern(r"^\s*chi (?:afferma|dice|sostiene) che +§ +(?=(?:sostiene|afferma|intende)\b)"),
            "§ chi parla ",
        ),
        (
            pattern(
                rf"(?:^|(?<=, )|(?<=§ ))\s*{_SPEAKER} (?:sta |intende |vuole "
                r")?(?:quindi |dunque )?"
                r"(?:(?:sost(?:iene|enere|enendo)|afferm(?:a|are|ando)|di(?:ce|re|cendo)|ritiene))"
                r"(?: quindi| dunque| necessariamente)? che$"
            ),
            "quindi che",
        ),
        (pattern(rf"^\s*{_SPEAKER} (?:ritiene|sostiene|afferma|intende dire) che\b"), "quindi che"),
        (
            pattern(r"^chi volesse ((?:di)?mostrare che .+|smentirl[oa]|confutarl[oa]) dovrebbe\b"),
            r"per \1 occorre",
        ),
        (pattern(r"\b(?:della|dalla|la) sua tesi\b"), "di ciò"),
        (
            pattern(rf"\b(?:ciò che|quanto) (?:dice|afferma|sostiene|dichiara)(?: {_THE}\w+)?(?=,|$)"),
            "ciò",
        ),
        (pattern(rf"\b(trarne|dedurne|concluderne) {_THE}\w+$"), r"\1"),
        (pattern(r"^chi parla (?=equivale\b)"), "ciò "),
        (
            pattern(r"\b(?:occorre e basta|è necessario e sufficiente)\b(?= (?:trovare|mostrare|che$))"),
            "occorre",
        ),
        (pattern(r"\b(trovare|esibire),? (?:tra|fra|su|in|ne)\w*[ ’][\w ]+$"), r"\1"),
        (pattern(rf"^{_FROM_THE_TEXT}(?: sol[ae]| due)? {_THE_TEXT}$"), "quindi"),
        (
            re.compile(
                r"(?:ciò che|quello che|quanto) (?:dice|afferma|sostiene|detto da|affermato da) [A-Z]\w+"
            ),
            "ciò",
        ),
        (re.compile(r"(affermazione|frase) di [A-Z]\w+"), r"\1"),
        (pattern(r"\b(?:senz’ ?altro|senza (?:alcun |ombra di )?dubbio|per forza)\b"), "certamente"),
        (pattern(r"\bdi conseguenza\b"), "quindi"),
        (pattern(r"\bse ne\b"), "ne"),
        (pattern(r"^se le cose stanno così\b"), "quindi"),
        (pattern(r"^(?:dat[ae] per|supponendo|assumendo) ver[ae]\b"), "considerata vera"),
        (
            pattern(
                rf"^(?:{_SOMEONE}|egli|ella) (?=(?:può|deve) (?:quindi |dunque )?(?:conclud|dedur"
                r"|afferm))"
            ),
            "si ",
        ),
        (re.compile(r"^[A-Z][a-z]{2,}(?<!Non) (?=può (?:conclud|dedur))"), "si "),
        (pattern(r"^(se .+), (?:ciò )?(?:significa|vuol dire) che\b"), r"\1, allora che"),
        (pattern(r"\b(?:pres[oa] alla lettera|dal punto di vista (?:della )?logic[oa]),?"), ""),
        (pattern(r", se (?:ver|accertat|verificat|confermat)[ae],"), ""),
        (pattern(r"\b(?:rende(?:rebbe)? fals[oa]|dimostra la falsità)\b"), "smentisce"),
        (pattern(r"\b(?:dice|afferma|esprime) la stessa (?:cosa|idea)\b"), "equivale"),
        (
            pattern(
                r"\b(?:di)?mostrare che (?:(?!non )\S+ +){0,4}?(?:ha torto|mente|si sbaglia|è fals[oa])\b"
            ),
            lambda found: "smentire" + " § " * found[0].count("§"),
        ),
        (pattern(r"\b(?:trovare|esibire)$"), "mostrare che esiste"),
        (pattern(r"\bè come dire\b"), "equivale a dire"),
    ),
    source=(
        pattern(
            rf"(?:^|(?<=, )){_THE}(?P<noun>\w+){_DESCRIBED} (?=sta |intende |sostiene |afferma |dice "
            r"|equivale )"
        ),
        "chi parla ",
    ),
    refuting=(
        (
            pattern(
                r"^in qual[ei] (?:dei seguenti casi|di questi casi|caso|delle seguenti \w+),? "
                r"(?:si (?:può|potrà|potrebbe) (?:dire|affermare|concludere)(?: con certezza)? che )?"
                r"(?P<remark>.+)"
            ),
            "quale caso smentisce ciò",
        ),
        (
            pattern(r"\b(?:(?:di)?mostr|prov)(?:a|erebbe)(?: con certezza)? che (?P<remark>.+)"),
            "smentisce",
        ),
        (
            pattern(
                r"^(?:per (?:(?:di)?mostrare|provare) che|affinché|perché) (?P<remark>.+?),? "
                r"(?=occorre|basta|bisogna|è (?:necessario|sufficiente))"
            ),
            "per smentire ",
        ),
        (
            pattern(
                r"^(?:che cosa|quale delle seguenti (?:condizioni|situazioni|circostanze)) "
                r"(?:deve (?:accadere|verificarsi)|si deve verificare) (?:affinché|perché) (?P<remark>.+)"
            ),
            "che cosa occorre per smentire ciò",
        ),
    ),
    starts=words("allora quale quali quante cosa significa equivale"),
    that="che",
    given=pattern(
        r"(?:(?P<denial>negare)|dire|affermare|sostenere|sapendo|dato|posto|supponendo|ammesso|premesso"
        r"|considerato|considerando|assumendo|accertato|visto|dal fatto) che (?P<said>.+)"
        r"|se (?P<supposed>(?:non )?è (?:vero|falso) che .+|(?!.* allora ).+)"
    ),
    supposition="se|(?:sapendo|dato|posto|supponendo|ammesso|ammettendo|assumendo|nell’ ?ipotesi) che",
    missing_premise=pattern(
        r"(?!.*\bimpedi)(?=.*(?:ulteriore|aggiun|manca|unita|insieme a|coppi[ae] di premesse))"
        r"(?P<how>(?:sapendo che [«“\"].+[»”\"], |da )?qual[ei]? .*?|individuare.*?) "
        r"(?:(?:concludere|dedurre|stabilire|affermare)(?: con certezza)? che"
        r"|(?:segue|discende|si (?:ricava|deduce))(?: necessariamente| logicamente)? "
        r"(?:che|la conclusione:?)) "
        r"(?P<goal>.+)"
    ),
    unstated_premise=pattern(
        r"qual[e’]? ?(?:è la |delle seguenti )?(?:premess[ae]|affermazioni),? (?:(?:è|è stata|viene) )?"
        r"(?:sottintesa|implicita|mancante|manca|va aggiunta|(?:bisogna|occorre) aggiungere)"
        r"(?:,? (?:in|questo|nel|il|al|ragionamento|sillogismo|tale|da|per|perché|affinché|che"
        r"|rende(?:re|rlo)?|sia"
        r"|corretto|valido|logicamente))*"
    ),
    about=pattern(
        r"(?:(?<=dire)|(?<=concludere)|(?<=dedurre)|(?<=certezza)) (?:d(?:i|el|ella|ello)"
        r"|su(?:l|lla)?) (?P<what>[\w ]+)$"
        r"|, riferite a (?P<when>\w+),"
    ),
    completing=pattern(
        r"posto|puntini|spazio|complet\w+|sillogismo|ragionamento|manca(?:nte)?|rende|inserire|inserita"
    ),
    ordering=(
        pattern(
            r"qual[e’]? ?è (?:il corretto |l’ ?)ordine(?: corretto)?(?: de\w+ \w+)?,? dal(?:la)? "
            r"((?:più|meno) \w+) al(?:la)? (?:più|meno) \w+"
        ),
        r"è \1 di",
    ),
    argument=(pattern(r"\b(?:ragionament|sillogism|argoment)[oi]\b"), "deduzioni"),
    who=pattern(r"chi(?:,? (?:tra|fra|dei|delle) (?:loro|(?:i |le )?(?:tre|quattro|cinque)),?)? (.+)"),
    none_of_them=pattern(
        r"nessuna (?:delle|di queste|tra le) ?(?:altre|precedenti)?(?: (?:risposte|alternative"
        r"|affermazioni|conclusioni|opzioni|deduzioni))?(?: (?:precedenti|proposte|indicate|elencate))?"
        r"(?: (?:è (?:(?:necessariamente|sicuramente|certamente) )?(?:corretta|vera|esatta|certa|valida"
        r"|giusta|deducibile)|(?:si può|può essere) (?:dedurre|trarre|dedotta|tratta)|segue)"
        r"(?: con certezza| necessariamente| logicamente)?(?: dalle premesse| dal testo)?)?"
        r"|in nessuno dei casi(?: indicati| precedenti)?"
        r"|non (?:si può|è possibile) (?:(?:concludere|dedurre|dire|affermare) (?:nulla|niente|alcunché)"
        r"|trarre (?:alcuna|nessuna) conclusione(?: certa)?|(?:stabilir|determinar|dir|saper)(?:lo|e))"
        r"(?: con certezza| di certo)?"
        r"|(?:i dati|le informazioni) (?:non (?:permettono|consentono) di stabilirlo"
        r"|(?:non sono |sono in)sufficienti)"
    ),
    cannot_tell=pattern(
        r"(?:non (?:si può|è possibile|possiamo)|è impossibile) (?:stabilire|dire|sapere|determinare"
        r"|concludere|dedurre)(?: con certezza)? se (.+?)(?: (?:o|oppure) (?:no|meno))?"
        r"|(.*\bpotrebbe(?:ro)? (?!non )(?:essere |avere? )?(?P<word>\w+)[^,]*?),? (?:(?:o|oppure) "
        r"(?:no|meno)"
        r"|(?:ma|o|oppure|come) (?:potrebbe(?:ro)? )?(?:anche )?non (?:esser|aver|far)?e?(?:l[oaie]"
        r"|ne)? ?(?P=word)?)"
    ),
    about_options=pattern(
        r"\b(?:rispost[ae]|alternativ[ae]|opzion[ei]|precedenti|affermazioni|conclusioni)\b"
        r"|^(?:tutte|entrambe)(?: e \w+)?\W*$|(?-i:\b[A-E]\)? (?:e|che|sia) (?:la )?[A-E]\b)"
    ),
    supposing=("Se è falsa,", "Se è vera,"),
)
