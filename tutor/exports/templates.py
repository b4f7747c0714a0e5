"""Fills the Jinja2 templates in resources/export."""

from collections.abc import Callable

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup, escape

from tutor.base.bundled import bundled
from tutor.explain.praise import solution_of
from tutor.exports.characters import printable
from tutor.exports.layers import details_of, last_drawn
from tutor.model.question import LETTERS

Escaper = Callable[[str], Markup]


def as_attribute(text: str) -> Markup:
    return escape(printable(text))


def as_html(text: str) -> Markup:
    return as_attribute(text).replace("\n", Markup("<br>"))


def template(name: str, text: Escaper, attribute: Escaper = as_attribute, **names: object) -> Template:
    """Whatever it prints goes through `text`, unless it is markup. It, and what it imports, see `names`."""
    environment = Environment(
        loader=FileSystemLoader(bundled("resources") / "export"),
        autoescape=True,
        finalize=lambda value: value if isinstance(value, Markup) else text(str(value)),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["attribute"] = attribute
    environment.globals.update(
        names, LETTERS=LETTERS, details_of=details_of, last_drawn=last_drawn, solution_of=solution_of
    )
    return environment.get_template(name)
