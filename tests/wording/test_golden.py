import pytest

from tests.wording.casts import GRAMMARS, plans, wordings
from tutor.wording.plan import Modal, Unwordable

ALL_PUNCTUAL = "∀x (Violinist(x) → Punctual(x))"
AUDITION = "∀x (JoinsOrchestra(x) → PassesAudition(x))"

GOLDEN = [
    ("Astronomer(ada)", "plain", "Ada è un’astronoma.", "Ada is an astronomer."),
    ("¬Skier(luca)", "plain", "Luca non è uno sciatore.", "Luca is not a skier."),
    ("¬DogsInYard", "plain", "I cani non sono in cortile.", "The dogs are not in the yard."),
    ("Tidy(ada) ∧ Curious(ada)", "plain", "Ada è ordinata e curiosa.", "Ada is tidy and curious."),
    (
        "¬DoesYoga(ada) ∧ Tidy(ada)",
        "plain",
        "Ada è ordinata e non fa yoga.",
        "Ada is tidy and does not do yoga.",
    ),
    ("DoesYoga(ada) ∧ Tidy(ada)", "plain", "Ada fa yoga ed è ordinata.", "Ada does yoga and is tidy."),
    (
        "OvenOn ∨ TablesLaid",
        "plain",
        "Il forno è acceso oppure i tavoli sono apparecchiati (o entrambe le cose).",
        "The oven is on or the tables are laid (or both).",
    ),
    (
        "Tidy(ada) ⊕ DoesYoga(ada)",
        "plain",
        "Ada è ordinata oppure fa yoga (ma non entrambe le cose).",
        "Ada is tidy or does yoga (but not both).",
    ),
    (
        "Poet(ada) ∧ Poet(elena)",
        "plain",
        "Ada ed Elena sono entrambe poetesse.",
        "Ada and Elena are both poets.",
    ),
    (
        "¬DoesYoga(ada) ∧ ¬DoesYoga(luca)",
        "plain",
        "Né Ada né Luca fanno yoga.",
        "Neither Ada nor Luca does yoga.",
    ),
    ("WritesTo(luca, ada)", "plain", "Luca manda messaggi ad Ada.", "Luca sends messages to Ada."),
    ("TallerThan(luca, ada)", "inverse", "Ada è più bassa di Luca.", "Ada is shorter than Luca."),
    (
        "Tidy(ada) → ¬DoesYoga(ada)",
        "if",
        "Se Ada è ordinata, allora non fa yoga.",
        "If Ada is tidy, then she does not do yoga.",
    ),
    (
        "DoesYoga(ada) → ¬DoesYoga(luca)",
        "plain",
        "Se Ada fa yoga, allora Luca non fa yoga.",
        "If Ada does yoga, then Luca does not do yoga.",
    ),
    (
        "OvenOn → PantryFull",
        "only",
        "Il forno è acceso solo se la dispensa è piena.",
        "The oven is on only if the pantry is full.",
    ),
    (
        "¬OvenOn → PantryFull",
        "unless",
        "La dispensa è piena, a meno che il forno non sia acceso.",
        "The pantry is full unless the oven is on.",
    ),
    (
        "JoinsTeam(ada) → TrainsSaturdays(ada)",
        "necessary",
        "Affinché Ada entri in prima squadra, è necessario che si alleni il sabato.",
        "For Ada to join the first team, it is necessary that she trains on Saturdays.",
    ),
    (
        "TrainsSaturdays(luca) → GetsKeys(luca)",
        "sufficient",
        "Perché Luca riceva le chiavi del rifugio, basta che si alleni il sabato.",
        "For Luca to receive the keys to the shelter, it is enough that he trains on Saturdays.",
    ),
    (ALL_PUNCTUAL, "plain", "Tutti i violinisti sono puntuali.", "All violinists are punctual."),
    (
        ALL_PUNCTUAL,
        "no-exception",
        "Non esiste alcun violinista che non sia puntuale.",
        "There is no violinist who is not punctual.",
    ),
    (
        ALL_PUNCTUAL,
        "only",
        "Solo chi è puntuale è un violinista.",
        "Only those who are punctual are violinists.",
    ),
    (
        "∀x (DoesYoga(x) → Climber(x))",
        "only",
        "Solo gli scalatori fanno yoga.",
        "Only climbers do yoga.",
    ),
    ("∀x (Skier(x) → ¬Tidy(x))", "plain", "Nessuno sciatore è ordinato.", "No skier is tidy."),
    (
        "∃x (Tidy(x) ∧ ¬Swimmer(x))",
        "plain",
        "C’è qualcuno che è ordinato e non è un nuotatore.",
        "At least one person who is tidy is not a swimmer.",
    ),
    (
        "∀x (DoesYoga(x) → Tidy(x) ∨ Swimmer(x))",
        "only",
        "Solo chi è ordinato oppure è un nuotatore (o entrambe le cose) fa yoga.",
        "A person does yoga only if they are tidy or are a swimmer (or both).",
    ),
    (
        "∀x (Swimmer(x) → Tidy(x))",
        "if",
        "Se qualcuno è un nuotatore, allora è ordinato.",
        "If a person is a swimmer, then they are tidy.",
    ),
    (
        AUDITION,
        "necessary",
        "Per entrare nell’orchestra è necessario superare l’audizione.",
        "In order to join the orchestra, it is necessary to pass the audition.",
    ),
    (
        AUDITION,
        "sufficient",
        "Entrare nell’orchestra è condizione sufficiente per superare l’audizione.",
        "Joining the orchestra is a sufficient condition for passing the audition.",
    ),
    (
        AUDITION,
        "unless",
        "Nessuno entra nell’orchestra, a meno che non superi l’audizione.",
        "Nobody joins the orchestra unless they pass the audition.",
    ),
    (
        "¬¬∀x (Actor(x) → SewsCostumes(x))",
        "plain",
        "È falso che non tutti gli attori cuciano i costumi.",
        "It is false that not all actors sew the costumes.",
    ),
    (
        "¬(OvenOn ∧ PantryFull)",
        "plain",
        "L’affermazione «Il forno è acceso e la dispensa è piena» è falsa.",
        "The statement “The oven is on and the pantry is full” is false.",
    ),
    (
        "∀x (Coach(x) → ∃y (Athlete(y) ∧ Advises(x, y)))",
        "plain",
        "Ogni allenatore dà consigli ad almeno un atleta.",
        "Every coach gives advice to at least one athlete.",
    ),
    (
        "∀x (Professor(x) → ∀y (Student(y) → ¬Helps(x, y)))",
        "plain",
        "Nessun docente aiuta alcuno studente.",
        "No teacher helps any student.",
    ),
    (
        "∃x ∀y (y ≠ x → Admires(y, x))",
        "plain",
        "C’è almeno una persona che è ammirata da tutte le altre persone.",
        "There is at least one person who is admired by everyone else.",
    ),
    (
        "Truthful(ada) ↔ ¬Truthful(ada) ∧ ¬Truthful(elena)",
        "says",
        "Ada dice: «Io ed Elena siamo entrambe bugiarde».",
        "Ada says: “Elena and I are both liars”.",
    ),
    (
        "Truthful(luca) ↔ Truthful(ada) ∨ Truthful(elena) ∨ Truthful(luca)",
        "says",
        "Luca dice: «Almeno uno di noi tre è sincero».",
        "Luca says: “At least one of the three of us is a truth-teller”.",
    ),
]


@pytest.mark.parametrize(("formula", "phrasing", "italian", "english"), GOLDEN)
def test_golden_sentences(formula, phrasing, italian, english):
    assert (italian, english) in wordings(formula, phrasing)


@pytest.mark.parametrize(
    ("formula", "phrasing", "ambiguous"),
    [
        ("∀x (Violinist(x) → ¬Punctual(x))", "plain", ("Tutti", "Ogni")),
        ("∀x (Violinist(x) → Tidy(x) ∨ DoesYoga(x))", "plain", ("Tutti",)),
        ("∀x (Coach(x) → ∃y (Athlete(y) ∧ Helps(x, y)))", "plain", ("Tutti",)),
        ("∃x (Coach(x) ∧ ∀y (Athlete(y) → Helps(x, y)))", "plain", ("Almeno",)),
        ("¬∃x (Coach(x) ∧ ∀y (Athlete(y) → ¬Helps(x, y)))", "plain", ("Non esiste", "Nessun")),
        ("¬OvenOn → PantryFull", "only", ("Il forno", "Solo")),
    ],
)
def test_wordings_with_two_readings_are_avoided(formula, phrasing, ambiguous):
    assert not [italian for italian, _ in wordings(formula, phrasing) if italian.startswith(ambiguous)]


def test_might_and_certain():
    def said(style, formula):
        return tuple(grammar.sentence(Modal(style, plans(formula)[0])) for grammar in GRAMMARS.values())

    assert said("might", "¬Tidy(ada)") == ("Ada potrebbe non essere ordinata.", "Ada might not be tidy.")
    assert (
        said("might", "OvenOn ∧ ¬CatsSleep")[0]
        == "Potrebbe darsi che il forno sia acceso e i gatti non dormano."
    )
    assert (
        said("certain", "OvenOn → CatsSleep")[0]
        == "È certo che, se il forno è acceso, allora i gatti dormono."
    )


@pytest.mark.parametrize(
    ("formula", "italian"),
    [
        ("∀x (Tidy(x) → ¬DoesYoga(x))", "Potrebbe darsi che nessuna persona ordinata faccia yoga."),
        (
            "∀x (Tidy(x) → Swimmer(x))",
            "Potrebbe darsi che ognuno di coloro che sono ordinati sia un nuotatore.",
        ),
    ],
)
def test_a_rule_that_might_hold_is_plainly_about_everyone(formula, italian):
    assert {GRAMMARS["it"].sentence(Modal("might", plan)) for plan in plans(formula)} == {italian}


def test_a_quotation_inside_another_changes_its_marks():
    assert GRAMMARS["it"].quotation("Ada dice: «Piove».") == "«Ada dice: “Piove”»"
    assert GRAMMARS["en"].quotation("Ada says: “It rains”.") == "“Ada says: ‘It rains’”"


@pytest.mark.parametrize("formula", ["OvenOn ∧ PantryFull ∨ CatsSleep", "OvenOn → PantryFull → CatsSleep"])
def test_a_formula_with_no_clear_sentence_is_refused(formula):
    with pytest.raises(Unwordable, match="only one reading"):
        plans(formula)
