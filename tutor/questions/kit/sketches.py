"""The key's picture in a word problem. The message "picture" lists its title, if any, and its labels."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest

from tutor.model.value_pictures import Bar, Bars, Calculation, CaseGroup, CaseList, Chain, Term, Verdict
from tutor.questions.kit.describing import Diagram
from tutor.questions.kit.reckoning import Amount
from tutor.questions.kit.script import Script, as_sentences

Sketch = Callable[[Script], Diagram]


def equation(template: str) -> Sketch:
    """Terms and signs by turns: "{gross} − {tare} = {key}"."""
    return lambda script: Calculation(
        tuple(_terms(template.format_map(script).split(), script.several("picture")))
    )


def chain(template: str) -> Sketch:
    """Terms and steps by turns: "{cost}|÷ {count}|{each}"."""

    def sketch(script: Script) -> Chain:
        title, *notes = script.several("picture")
        return Chain(as_sentences(title), tuple(_terms(template.format_map(script).split("|"), notes)))

    return sketch


def bars(*rows: Sequence[Amount]) -> Sketch:
    """A bar of two or three unlike parts shows their sum."""

    def sketch(script: Script) -> Bars:
        def bar(label: str, parts: Sequence[Amount]) -> Bar:
            total = script.words.number(sum(parts))
            if len(set(parts)) > 1 and len(parts) <= 3:
                total = f"{' + '.join(map(script.words.number, parts))} = {total}"
            return Bar(label, total, tuple(map(float, parts)))

        caption, *labels = map(as_sentences, script.several("picture"))
        return Bars(tuple(bar(*each) for each in zip(labels, rows, strict=True)), Verdict(True, caption))

    return sketch


def cases(*groups: Iterable[object]) -> Sketch:
    listed = [tuple(map(str, group)) for group in groups]
    return lambda script: CaseList(
        tuple(
            CaseGroup(as_sentences(title), group)
            for title, group in zip(script.several("picture"), listed, strict=True)
        )
    )


def _terms(pieces: Sequence[str], notes: Sequence[str]) -> Iterator[Term]:
    for text, step, note in zip_longest(pieces[::2], ["", *pieces[1::2]], notes, fillvalue=""):
        yield Term(text, step, note)
