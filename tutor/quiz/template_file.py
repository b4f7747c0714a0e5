"""Reads a template file."""

from pathlib import Path

from tutor.quiz.json_file import faults_in, read_model
from tutor.quiz.template import Template, TemplateReader
from tutor.quiz.template_format import FORMAT, TemplateEntry
from tutor.wording.lexicon import Lexicon


def read_template(path: Path, lexicon: Lexicon) -> Template:
    entry = read_model(path, TemplateEntry, FORMAT)
    with faults_in(path):
        return TemplateReader(entry, lexicon).template()
