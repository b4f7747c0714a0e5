"""The formula language in Z3, as terms and as SMT-LIB text. Tests use it too, as an independent judge."""

import z3

from tutor.logic.formula import And, Atom, Equal, Exists, ForAll, Iff, Implies, Not, Or, Xor, atoms, constants

THING = z3.DeclareSort("Thing")


class Terms:
    """Builds terms through Z3's Python API, declaring each name and predicate once."""

    def __init__(self):
        self._names = {}
        self._predicates = {}

    def name(self, name):
        if name not in self._names:
            self._names[name] = z3.Const(name, THING)
        return self._names[name]

    def unique_names(self, formulas):
        names = [self.name(name) for name in constants(*formulas)]
        return [z3.Distinct(names)] if len(names) > 1 else []

    def of(self, formula):
        match formula:
            case Atom(predicate, terms):
                key = f"{predicate}/{len(terms)}"
                if key not in self._predicates:
                    self._predicates[key] = z3.Function(key, *[THING] * len(terms), z3.BoolSort())
                return self._predicates[key](*map(self.name, terms))
            case Equal(left, right):
                return self.name(left) == self.name(right)
            case Not(body):
                return z3.Not(self.of(body))
            case And(parts):
                return z3.And([self.of(part) for part in parts])
            case Or(parts):
                return z3.Or([self.of(part) for part in parts])
            case Xor(left, right):
                return z3.Xor(self.of(left), self.of(right))
            case Implies(left, right):
                return z3.Implies(self.of(left), self.of(right))
            case Iff(left, right):
                return self.of(left) == self.of(right)
            case ForAll(variable, body):
                return z3.ForAll([self.name(variable)], self.of(body))
            case Exists(variable, body):
                return z3.Exists([self.name(variable)], self.of(body))


def smt_declarations(formulas):
    names = [f"|{name}|" for name in constants(*formulas)]
    predicates = dict.fromkeys((atom.predicate, len(atom.terms)) for atom in atoms(*formulas))
    lines = ["(declare-sort Thing 0)", *(f"(declare-const {name} Thing)" for name in names)]
    lines += [f"(declare-fun |{name}/{arity}| ({' Thing' * arity}) Bool)" for name, arity in predicates]
    if len(names) > 1:
        lines.append(f"(assert (distinct {' '.join(names)}))")
    return "".join(lines)


def smt(formula):
    match formula:
        case Atom(predicate, terms):
            symbol = f"|{predicate}/{len(terms)}|"
            return f"({symbol} |{'| |'.join(terms)}|)" if terms else symbol
        case Equal(left, right):
            return f"(= |{left}| |{right}|)"
        case Not(body):
            return f"(not {smt(body)})"
        case And(parts) | Or(parts):
            return f"({'and' if isinstance(formula, And) else 'or'} {' '.join(map(smt, parts))})"
        case Xor(left, right) | Implies(left, right) | Iff(left, right):
            return f"({ {Xor: 'xor', Implies: '=>', Iff: '='}[type(formula)] } {smt(left)} {smt(right)})"
        case ForAll(variable, body) | Exists(variable, body):
            quantifier = "forall" if isinstance(formula, ForAll) else "exists"
            return f"({quantifier} ((|{variable}| Thing)) {smt(body)})"
