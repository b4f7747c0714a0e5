"""The use cases on the real data folder, clock and random source."""

from random import Random

from tutor.app.clock import system_clock
from tutor.app.services import Services
from tutor.store.location import data_folder


def real_services() -> Services:
    return Services(data_folder(), system_clock, Random())
