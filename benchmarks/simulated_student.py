"""A student who learns and forgets by rules that have nothing in common with the readiness model.

Each form of question has a strength from 0 to 1. Practice closes part of its gap, and a little of that of its
topic's other forms. What was gained fades, more slowly the more days it was practised on.
"""

from collections import defaultdict
from dataclasses import dataclass

from tutor.questions.library import load_library
from tutor.questions.mock_exam import EXAM_LEVELS
from tutor.questions.topics import TOPICS

SLIPS = 0.07  # of the questions that are known
HARDNESS = {1: 0.6, 2: 1.0, 3: 1.8}  # the power of the strength that gives the chance of knowing
TRANSFER = 0.3
FORMS = defaultdict(list)
for source in load_library().sources:
    FORMS[source.topic].append(source.id)


@dataclass
class Skill:
    floor: float
    strength: float
    half_life: float  # days
    practised: bool = False


class SimulatedStudent:
    def __init__(self, rng):
        self.rng, self.rate = rng, rng.uniform(0.03, 0.2)
        talent, half_life = rng.betavariate(2, 3), rng.uniform(5, 20)
        self.steepness = rng.uniform(0.3, 1.5)  # how much the level matters to this student
        self.skills = {}
        for topic in TOPICS:
            leaning = talent + rng.gauss(0, 0.15)
            for form in FORMS[topic]:
                strength = min(0.98, max(0.02, leaning + rng.gauss(0, 0.12)))
                self.skills[form] = Skill(strength, strength, half_life)

    def chance(self, form, level):
        knows = self.skills[form].strength ** HARDNESS[level] ** self.steepness
        return knows * (1 - SLIPS) + (1 - knows) / 5

    def practise(self, topic, form):
        for other in FORMS[topic]:
            skill = self.skills[other]
            skill.strength += self.rate * (1 if other == form else TRANSFER) * (1 - skill.strength)
        self.skills[form].practised = True

    def sleep(self):
        for skill in self.skills.values():
            skill.half_life *= 1.5 if skill.practised else 1
            skill.strength = skill.floor + (skill.strength - skill.floor) * 0.5 ** (1 / skill.half_life)
            skill.practised = False

    def paper(self, test):
        """The topic, form and level of each question of a mock exam."""
        topics = self.rng.choices(list(test.shares), list(test.shares.values()), k=test.questions)
        return [(topic, self.rng.choice(FORMS[topic]), self.rng.choice(EXAM_LEVELS)) for topic in topics]

    def score(self, test):
        """In a mock exam that teaches nothing and is not recorded."""
        return sum(
            test.scoring.points(self.rng.random() < self.chance(form, level))
            for _, form, level in self.paper(test)
        )
