"""The words in which an English stem asks its question."""

from tutor.wording.reader.cues import Cues, telling
from tutor.wording.reader.language import pattern, words

ENGLISH_CUES = Cues(
    silent=words(
        "the a an of to from in on with for by as is are be it that this these those them we you one "
        "does do statement statements sentence sentences claim claims premise premises information text "
        "opening above below following given based conclusion conclusions option options answer "
        "logically logical only also choose select identify two three four both has have will would "
        "rule rules fact facts situation situations case cases scenario scenarios alone basis according "
        "about his her their expresses idea thing happen occur syllogism assertion proposition inference"
    ),
    telling=telling(
        I="if assuming suppose supposing",
        S="say saying said state",
        N="not",
        T="true correct(?:ly)? valid(?:ly)? exact",
        F="false incorrect",
        C="certainly necessarily definitely certainty certain must sure(?:ly)? safely",
        P="can could may might possibl[ey]",
        NP="impossible",
        D="deduced? concluded? follows? infer(?:red)? drawn? implie[sd] consequence derived completes?",
        X="ruled excluded",
        K="consistent compatible",
        R="inconsistent incompatible (?:contradict|disprove|refute|violate)s? falsif(?:y|ies) counterexample",
        G="negation negates? deny",
        E="equivalent means? meaning amounts same",
        B="enough sufficient suffices?",
        H="many",
        W="which what how out",
        A="then so therefore hence thus consequently",
    ),
    before_a_noun=pattern(r"(?:^| )(?:following|this|these|which|(?:of|from|about|on|to) the)$"),
    other_tasks=pattern(
        "contrar|oppos|invers|convers|presuppo|assum|structur|pattern|form|order|reasoning|argument"
        "|except|error|flaw|fallac|caus|reason|explan|condition|number|probab|doubt|support|absence"
        "|addition|violation|refutation|denial|odd"
    ),
    backwards=pattern(r"\bfrom which|\bwhich .*\bimplies\b"),
    idioms=(
        (pattern(r"/are\b|\(s\)|, if true,"), ""),
        (pattern(r"\bcan(?: ?not|’t)\b"), "not can"),  # the "not" denies the "can"
        (pattern(r"\b(could|must) not\b(?= be (?:true|the case))"), "not can"),
        (pattern(r"\bto find$"), "that there is"),
        (pattern(r"\b(?:would prove|proves) (?:him|her|them|it) wrong$"), "refutes it"),
        (pattern(r"\bha(?:s|ve) to be\b"), "must be"),
    ),
    source=(pattern(r"^the (?P<noun>\w+) (?=means )"), "this "),
    refuting=((pattern(r"\b(?:would (?:show|prove)|shows|proves) that (?P<remark>.+)"), "refutes it"),),
    starts=words("then which what how means"),
    that="that",
    given=pattern(
        r"(?:(?P<denial>to deny)|to say|saying|given|assuming|knowing) that (?P<said>.+)"
        r"|if (?P<supposed>it is (?:not )?(?:true|false) that .+|(?!.* then ).+)"
    ),
    supposition="if|(?:assuming|supposing|given)(?: that)?",
    missing_premise=pattern(
        r"(?:which|what) (?=.*(?:further|add|missing))(?P<how>.*?) (?:conclude|deduce|certain) that"
        r" (?P<goal>.+)"
    ),
    unstated_premise=pattern(
        r"(?:which|what) (?:is the )?(?:unstated |missing )premise(?: makes the argument valid)?"
    ),
    about=pattern(r"(?:(?<=concluded)|(?<=said)) about (?:the )?(?P<what>[\w ]+)$(?P<when>)"),
    completing=pattern(r"complet\w+|syllogism|argument|missing|makes"),
    ordering=(
        pattern(r"wh\w+ is the (?:correct )?order,? from (?:the )?(\w+)est to (?:the )?\w+est"),
        r"is \1er than",
    ),
    argument=(pattern(r"\b(?:argument|syllogism)s?\b"), "conclusions"),
    who=pattern(r"who(?: of (?:them|the (?:three|four|five)))? (.+)"),
    none_of_them=pattern(
        r"none of (?:the (?:above|others?)|these)(?: (?:answers|options|statements|conclusions))?"
        r"(?: is (?:correct|true|valid)| follows)?|nothing can be (?:concluded|deduced|inferred)"
        r"|no (?:valid )?conclusion (?:follows|can be drawn)|(?:it )?cannot be determined"
        r"|it is (?:impossible|not possible) to (?:tell|say|know)"
    ),
    cannot_tell=pattern(
        r"(?:(?:we|one) cannot|it is (?:impossible|not possible) to|it cannot be) (?:tell|say|know|known"
        r"|determined?) (?:whether|if) (.+?)(?: or not)?|(.+ (?:might|could) .+) or not"
    ),
    about_options=pattern(r"\b(?:above|answers|options|statements)\b|(?-i:\b[A-E]\)? and [A-E]\b)"),
    supposing=("If it is false,", "If it is true,"),
)
