"""The logical words of English."""

from types import MappingProxyType

from tutor.wording.reader.english_words import EnglishWords
from tutor.wording.reader.language import Link, determiners, pairs, pattern, phrases, words

_WHEN = r"(?:if|when|whenever|every time(?: that)?|provided(?: that)?|as long as)"
_FOR = r"(?:(?:in order )?for|in order(?= (?:not )?to )|(?=to ))"
_NEEDED = r"(?:it is (?:necessary|required)|(?:a person|one|you) (?:needs?|must|ha(?:s|ve)(?= to )))"
_ENOUGH = r"(?:it is (?:sufficient|enough)|it suffices)"
_THAT = r"(?:that |for )?"
_THOSE = r"(?:those|the ones)"
_NUMBERS = "one two three four five six seven eight nine ten"
_CONDITIONS: tuple[tuple[str, Link, str, str], ...] = (
    ("necessary and sufficient", "iff", "a", "b"),
    ("necessary (?:, )?but not (?:a )?sufficient(?: ,)?", "merely-needed", "a", "b"),
    ("sufficient (?:, )?but not (?:a )?necessary(?: ,)?", "merely-enough", "b", "a"),
    ("necessary", "if", "a", "b"),
    ("sufficient", "if", "b", "a"),
)
_LINKS: list[tuple[str, Link]] = [
    (rf"{_FOR} ?(?P<a>.+?) (?:, )?it is not necessary {_THAT}(?P<b>.+)", "not-if"),
    (rf"{_FOR} ?(?P<b>.+?) (?:, )?it is not (?:sufficient|enough) {_THAT}(?P<a>.+)", "not-if"),
    (r"(?P<b>.+?) is not (?:a )?necessary (?:condition )?for (?P<a>.+)", "not-if"),
    (r"(?P<a>.+?) is not (?:a )?sufficient (?:condition )?for (?P<b>.+)", "not-if"),
    *(
        (text, link)
        for kind, link, aim, means in _CONDITIONS
        for text in (
            rf"a {kind} condition for (?P<{aim}>.+?) is that (?P<{means}>.+)",
            rf"a {kind} condition for (?P<{aim}>.+?) is (?P<{means}>.+)",
            rf"{_FOR} ?(?P<{aim}>.+?) (?:, )?it is {kind} {_THAT}(?P<{means}>.+)",
            rf"(?P<{means}>.+?) is (?:a )?{kind} (?:condition )?{_FOR} ?(?P<{aim}>.+)",
        )
    ),
    (rf"{_FOR} ?(?P<a>.+?) (?:, )?{_NEEDED} {_THAT}(?P<b>.+)", "if"),
    (rf"{_FOR} ?(?P<b>.+?) (?:, )?{_ENOUGH} {_THAT}(?P<a>.+)", "if"),
    (r"(?:in order )?(?P<a>to .+?) , (?P<b>.+ must .+)", "duty"),
    (r"if and only if (?P<ab>.+)", "iff"),
    (r"(?P<a>.+?) (?:, )?if (?:, )?and only if (?:, )?(?P<b>.+)", "iff"),
    (r"only (?:if|when) (?P<ba>.+)", "if"),
    (rf"{_WHEN} (?:, )?(?P<ab>.+)", "if"),
    (r"(?P<a>.+?) (?:, )?only (?:if|when) (?P<b>.+)", "if"),
    (r"unless (?P<ab>.+)", "unless"),
    (r"(?P<b>.+?) (?:, )?unless (?P<a>.+)", "unless"),
    (rf"(?P<b>.+?) (?:, )?(?<!even )(?<!as ){_WHEN} (?P<a>.+)", "if"),
]
_SCALES = (
    "taller/shorter older/younger faster/slower heavier/lighter bigger/smaller richer/poorer stronger/weaker"
    " expensive/cheaper"
)


class English(EnglishWords):
    code = "en"
    noun_comes_first = False
    has_negative_concord = False

    articles = words("a an the")
    definite = words("the")
    prepositions = MappingProxyType(
        {one: one for one in words("of to in on at by for from with into about under over near through")}
    )
    relatives = words("who that which")
    conjunctions = MappingProxyType({"and": "and", "but": "but", "while": "but", "or": "or", "nor": "nor"})
    openers = MappingProxyType({"both": "and", "either": "or", "neither": "nor"})
    negation = "not"
    pronouns = MappingProxyType(
        {
            **dict.fromkeys(("he", "she", "it", "they"), "third"),
            "i": "speaker",
            "we": "speakers",
            "you": "anyone",
        }
    )
    speakers = MappingProxyType({"speaker": "I", "speakers": "we"})
    before_a_verb = words("who they he she whoever")
    of_truth = words(
        "true false untrue truth lie lies lied lying liar liars wrong wrongly mistake mistaken deny denies "
        "denied denial negation disprove disproved refute refutes refuted doubt doubts incorrect impossible "
        "contradicts"
    )
    loaded = of_truth | words(
        "not no never always often sometimes usually rarely seldom generally typically hardly almost "
        "perhaps maybe probably likely unlikely possibly possible can could may might must should would "
        "necessary necessarily certainly sufficient enough condition implies if when whenever then "
        "therefore so hence thus because since although though unless until whether otherwise instead "
        "except without and or nor but while either neither both who whom whose which that where what all "
        "every each everyone everybody everything any anyone anybody anything some someone somebody "
        "something nobody nothing none many much most few several half least exactly only more less fewer "
        "than as same other others another else different this these those such he she it they him them me "
        "us itself himself herself themselves "
        f"before after former fake alleged stops refuses believes thinks says claims seems {_NUMBERS} twice "
        "aspiring would-be versa conversely together hundred thousand is are was were"
    )
    attitudes = words(
        "say tell know decide ask wonder determine conclude deduce think believe check lie matter"
    )
    negating = words("stop cease avoid refuse pretend fail decline lack")
    emphatic = words("certainly necessarily definitely surely")
    idle = words("also too")
    together = words("both all")
    habitual = words("always")
    times = words("today tomorrow yesterday tonight now")
    now = words("today now")
    moments = pattern(
        r"(?<!\S)(?P<time>today|tomorrow|yesterday|tonight|(?:right )?now|at the moment|last night"
        r"|this (?:morning|afternoon|evening|week|year)|(?P<day>(?:on )?(?:mon|tues|wednes|thurs|fri|satur"
        r"|sun)day))(?!\S)"
    )
    anybody = words("person people thing things individual individuals")
    relative_adjectives = words("good bad great poor")
    weather = words("rain snow hail thunder")
    intransitive = words("go come arrive sleep fall rain snow")
    spontaneous = changing = words("")
    happenings = ()
    times_of_day = pattern("day|night|morning|evening")
    synonyms = MappingProxyType(dict(pairs("purchase/buy begin/start")))
    adverbs = pattern(r"\w{5,}ly")
    numbers = MappingProxyType({word: at for at, word in enumerate(_NUMBERS.split(), 1)})
    opposites = pairs(
        "open/closed open/shut on/off alive/dead odd/even guilty/innocent present/absent win/lose pass/fail "
        "full/empty rich/poor tall/short good/bad young/old happy/sad hot/cold big/small large/small "
        "fast/slow strong/weak easy/hard easy/difficult healthy/ill male/female man/woman wet/dry "
        "clean/dirty free/busy love/hate like/hate remember/forget leave/stay married/single early/late "
        "asleep/awake accept/reject inside/outside friend/enemy heavy/light cheap/expensive"
    )
    complements = pairs("open/closed open/shut on/off alive/dead odd/even guilty/innocent present/absent")
    contraries = pairs("full/empty rich/poor tall/short young/old happy/sad hot/cold wet/dry clean/dirty")
    opposing_prefixes = ("un", "in", "im", "il", "ir", "dis", "non", "non-", "a")
    scales = MappingProxyType({low: (high, True) for high, low in pairs(_SCALES)})

    rewrites = (
        (pattern(r"^(?:all )?((?:\w+ , )+\w+ (?:people|things) are )"), r"all \1"),
        (pattern(r"(?<!not )\bfailed to\b"), "did not"),
        (pattern(r"^there (?:was|were|will be) "), "there is "),
    )
    denials = pattern(
        r"it is (?:false|untrue|not true|not the case|impossible|not possible|ruled out|disproved"
        r"|(?:wrong|a mistake) to (?:say|claim|think)) that (?:, )?|it (?:never happens|does not "
        r"happen) that "
    )
    affirmations = pattern(
        r"(?:it is (?:true|certain|known|the case|not false|undeniable|(?:wrong|a mistake|impossible) to"
        r" deny)"
        r"|it can not be denied|we know) that (?:, )?|(?:moreover|however|but|and|also|certainly) (?:, )?"
    )
    possibilities = pattern(r"it (?:(?:might|may|could) be(?: the case| true)?|is possible) that ")
    doubts = pattern(r"it is not (?:certain|necessarily true|necessarily the case) that ")
    quoted_verdict = pattern(
        r"(?:the (?:statement|sentence|claim) )?« (?P<said>.+) » is (?P<not>not )?(?:(?P<false>false)|true)"
    )
    links = tuple((pattern(text), link) for text, link in _LINKS)
    and_that = pattern(
        r"(?: ?,| ?,? and) that (?=(?:all|some|no|not all|every|if|the|there|only|at least|it is|whenever"
        r"|in order|(?:every|any|some)one|nobody|whoever|(?-i:[A-Z]\w+)) )"
    )
    then = "then"
    concessions = (
        pattern(r"(?P<a>.+?) (?:, )?(?:(?P<supposed>even if)|even though|although) (?P<b>.+)"),
        pattern(r"(?:(?P<supposed>even if)|even though|although) (?P<a>[^,]+) , (?P<b>.+)"),
    )
    unaccompanied = pattern(r"(?P<a>.+) without it being the case that (?P<b>.+)")
    for_each = pattern(r"for (?:every|each) (?P<noun>.+?) (?:, )?(?P<rest>there .+)")
    object_first = pattern(
        r"(?P<noun>.+?) (?:(?P<link>to|of|with|in|at) )?(?:that|which|whom) "
        r"(?P<clause>(?:he|she|it|they|all|every\w*|no|nobody) .+)"
    )
    of_them = pattern(r"(?P<first>all the .+? and) (?P<some>some|none|at least one) of them (?P<rest>.+)")
    of_the = ("of", "the")
    than_many = pattern(r"(?P<than>.+ than) (?:(?P<all>every|all(?: the)?)|some|at least one) (?P<noun>.+)")
    unsure = pattern(r" (?:, )?but (?:it|this) is not certain$")
    therefore = pattern(r" ?[.;,] (?:therefore|hence|so) (?:, )?")
    is_possible_to = pattern(r"it is possible (?=(?:not )?to )")
    between_rules = pattern(r" (?:, )?(?:and|but|while) (?:, )?(?=(?:if|when) )")
    inclusive = pattern(r" [(,] (?:or both|at least one of these)(?: \))?")
    exclusive = pattern(r" (?:[(,] )?but not both(?: \))?(?= ,|$| then)")
    there_is = pattern(
        r"there (?:is|are|exists?|(?P<might>(?:might|may|could) (?:be|exist))) (?P<not>not )?"
        r"(?:(?:an?|some|at least one|someone|somebody|something) |(?P<no>no|nobody|nothing) |any"
        r" )?(?P<what>.+)"
    )
    determiners = determiners(
        (f"not all (?:of )?{_THOSE} who", "not-all", "relative", True),
        ("not all(?: of)?(?: the)?", "not-all", "noun", True),
        ("not every(?:one|body|thing)", "not-all", "pronoun", False),
        ("not every", "not-all", "noun", False),
        (f"(?:all (?:of )?)?{_THOSE} who|all who", "all", "relative", True),
        ("whoever|whatever", "all", "relative", False),
        ("all(?: of)?(?: the)?", "all", "noun", True),
        ("(?:every|any)(?:one|body|thing)", "all", "pronoun", False),
        ("every|each|any", "all", "noun", False),
        (f"none of {_THOSE} who", "no", "relative", None),
        ("nobody|nothing", "no", "pronoun", False),
        ("none of(?: the|(?= my| our))|no", "no", "noun", None),
        (f"some of {_THOSE} who", "some", "relative", True),
        ("some(?:one|body|thing)", "some", "pronoun", False),
        ("at least one of the|some of the|some", "some", "noun", None),
        ("at least one", "some", "noun", False),
        (f"only {_THOSE} who", "only", "relative", True),
        ("only(?! the | an? | one )", "only", "noun", True),
        ("exactly one(?: of the)?", "one", "noun", None),
        ("an?", "a", "noun", False),
        ("the|this", "the", "noun", None),
    )
    objects = phrases(
        ("all(?: of)?(?: the)?|every|each|everyone|everybody", "all"),
        ("at least one|some|someone|somebody", "some"),
        ("no|nobody", "no"),
        ("any|anyone|anybody", "any"),
        ("an?", "a"),
    )
    places = phrases(
        ("in (?:every|each|all(?: the)?)", "all"), ("in no", "no"), ("in (?:at least one|some)", "some")
    )
    occasions = phrases(
        ("every (?P<noun>day|week|month|year|morning|evening|night)", "all"),
        ("always", "all"),
        ("at least once|sometimes", "some"),
        ("never", "no"),
    )
    at_any_time = (pattern(r"^ever\b"), pattern(r"\bat least once$"))
    bounded = pattern(
        r"(?<!\S)(?:(?P<least>at least)|(?P<most>at most)|(?P<over>more than)|(?P<under>fewer than)) "
        rf"(?P<link>)(?P<number>{_NUMBERS.replace(' ', '|')})(?!\S)"
    )
    some = ("at least one", "some")
    at_least = "at least"
    is_false = "it is false that"
    an_occasion = pattern("times?|occasions?")
    in_which = pattern(" (?:in which|on which|where) ")
    opens_a_clause = pattern(r"(?:,|there|all|every\w*|no|nobody|at least|some\w*) ")
    in_a_setting = ("on occasion", "in")
    lacking = ("without", "have")
    others = pattern("else|other (?:person|people)")
    counted = pattern(
        r"(?:(?:(?P<least>at least)|(?P<most>at most|no more than)|(?P<exactly>exactly|only)) (?P<number>\w+)"
        r"|(?P<none>none)) of (?P<rest>.+)"
    )
    comparative = pattern(
        r"(?:more |(?P<less>less |fewer )|(?=\w+er ))(?:(?P<scale>\w+) )?(?<!rather )(?<!other )than"
        r" (?P<other>.+)"
    )
    superlative = pattern(
        r"the (?:most |(?P<less>least )|(?=\w+est\b))(?P<scale>\w+)(?: of all| of the (?P<of>\w+))?"
    )
    as_much = pattern(r"(?:the same|exactly as much)(?P<scale>) as (?P<other>.+)")
    in_order = pattern(r"(?:before|(?P<less>after)) (?P<other>(?-i:[A-Z])\w+)")
    more_than = ("more", "than")
    earlier = ("before",)
    measures = MappingProxyType(
        {"cost": "expensive", "weigh": "heavier", "run faster": "faster", "run slower": "slower"}
    )
    aside = pattern(r"(?P<who>(?-i:[A-Z])\w+) , (?:who (?P<does>[^,]+)|(?P<is>an? [^,]+)) , (?P<rest>.+)")
    copula = "is"
    can = "can"
    bound = pattern("exactly ")
    pointing = pattern(r"th(?:is|ese) (?!(?:cases?|way|reasons?|things?|one|are|was|has|does)$)\w{3,}$")
