"""The blocks of a feedback by name, with an empty value for each that it lacks."""

from types import SimpleNamespace

from tutor.model.derivation import CaseTable, Derivation
from tutor.model.feedback import Checks, Conclusion, Pictures, Remark, Stages


def blocks_of(feedback):
    pictures, checks = feedback.find(Pictures) or Pictures((), ()), feedback.find(Checks) or Checks("", ())
    return SimpleNamespace(
        lead=feedback.said(Remark),
        pictures=pictures.pictures,
        description=pictures.description,
        checks_title=checks.title,
        checks=checks.checks,
        derivation=feedback.find(Derivation),
        cases=feedback.find(CaseTable),
        stages=(feedback.find(Stages) or Stages(())).stages,
        conclusion=feedback.said(Conclusion),
    )


def case_of(feedback):
    """The picture of its scenario, which follows the method's picture where there is one."""
    drawn = [block for block in (*feedback.blocks, *feedback.details) if isinstance(block, Pictures)]
    return drawn[-1] if feedback.scenario else Pictures((), ())
