"""Where a teacher writes, checks and keeps templates."""

from tutor.ui.authoring.flow import open_templates
from tutor.ui.authoring.sentence_page import SentencePage
from tutor.ui.authoring.shelf import ShelfPage
from tutor.ui.authoring.suggestions_page import SuggestionsPage
from tutor.ui.authoring.template_page import TemplatePage
from tutor.ui.authoring.word_page import WordPage
from tutor.ui.pages.page import Page

__all__ = ["PAGES", "open_templates"]

PAGES: tuple[type[Page], ...] = (ShelfPage, TemplatePage, SentencePage, SuggestionsPage, WordPage)
