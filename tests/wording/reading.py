"""What a sentence plan means to a reader, worked out without the code that made it."""

from tutor.logic.formula import And, Atom, Equal, Exists, ForAll, Iff, Implies, Not, Or, Xor
from tutor.logic.idioms import count_among
from tutor.wording import plan as p
from tutor.wording.lexicon import TRUTHFUL


def joined(connective, parts):
    return Xor(*parts) if connective == "xor" else (Or if connective == "or" else And)(tuple(parts))


def conditional(style, condition, consequence):
    return Iff(condition, consequence) if style.startswith("iff") else Implies(condition, consequence)


class Reader:
    def __init__(self, cast):
        self.predicates = {id(word): name for name, word in cast.words.items()}
        self.constants = {person.name: name for name, person in cast.people.items()}

    def atom(self, word, *terms):
        return Atom(self.predicates[id(word)], terms)

    def of(self, said, term):
        if isinstance(said, p.Combined):
            return joined(said.connective, [self.of(part, term) for part in said.parts])
        formula = self.atom(said.word, term) if isinstance(said, p.Has) else self.related(said, term)
        return formula if said.positive else Not(formula)

    def related(self, said, term):
        other = "other" if isinstance(said.target, p.Among) else self.constants[said.target.name]
        link = self.atom(said.word, *((other, term) if said.inverse else (term, other)))
        if not isinstance(said.target, p.Among):
            return link
        among = self.atom(said.target.group, other) if said.target.group else Not(Equal(other, term))
        if said.target.quantity == "all":
            return ForAll(other, Implies(among, link))
        return Exists(other, And((among, link)))

    def meaning(self, plan):
        match plan:
            case p.Event(has):
                return self.atom(has.word) if has.positive else Not(self.atom(has.word))
            case p.About(person, said):
                return self.of(said, self.constants[person.name])
            case p.Count(quantity, number, people, has):
                size = len(people)
                counts = {
                    "all": [size],
                    "none": [0],
                    "all-or-none": [0, size],
                    "exactly": [number],
                    "at-least": range(number, size + 1),
                    "at-most": range(number + 1),
                }
                return count_among(
                    counts[quantity], [self.of(has, self.constants[one.name]) for one in people]
                )
            case p.Joined(connective, parts):
                return joined(connective, [self.meaning(part) for part in parts])
            case p.Conditional("unless", exception, main):
                return Or((self.meaning(exception), self.meaning(main)))
            case p.Conditional(style, condition, consequence):
                return conditional(style, self.meaning(condition), self.meaning(consequence))
            case p.Rule(style, condition, consequence):
                return ForAll(
                    "one", conditional(style, self.of(condition, "one"), self.of(consequence, "one"))
                )
            case p.Quantified(style, subject, said):
                among, true = (
                    self.of(subject, "one") if subject else Equal("one", "one"),
                    self.of(said, "one"),
                )
                some, every = Exists("one", And((among, true))), ForAll("one", Implies(among, true))
                negative = {"no": Not(some), "none-exists": Not(some), "not-all": Not(every)}
                return negative.get(style, some if style in ("some", "there-is") else every)
            case p.Denial(style, denied):
                return self.meaning(denied) if style == "wrong-to-deny" else Not(self.meaning(denied))
            case p.Says(person, speech):
                return Iff(Atom(TRUTHFUL, (self.constants[person.name],)), self.meaning(speech))
