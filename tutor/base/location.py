"""Where this computer keeps the tutor's data."""

import os
from pathlib import Path

import platformdirs

from tutor.base.preset import expanded, preset

DATABASE_NAME = "tutor.db"


def data_folder() -> Path:
    if chosen := os.environ.get("TUTOR_DATA_DIR") or preset().data_folder:
        return expanded(chosen).absolute()
    return platformdirs.user_data_path("logic-tutor", appauthor=False)
