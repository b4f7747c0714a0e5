"""The usual run must stay short. TUTOR_THOROUGH=1 repeats the slowest checks on more cases."""

import os

THOROUGH = bool(os.environ.get("TUTOR_THOROUGH"))
