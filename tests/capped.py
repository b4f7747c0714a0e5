"""Runs `tutor` under a cap on memory and on processor time, as a weak lab computer would impose."""

import sys

from tests.cli.running import tutor

# The cap is on the heap: mapped libraries and reserved stacks would count against one on addresses.
_LIMITED = """
import os, resource, sys
resource.setrlimit(resource.RLIMIT_DATA, ({size}, {size}))
resource.setrlimit(resource.RLIMIT_CPU, ({seconds}, {seconds}))
os.execv(sys.argv[1], sys.argv[1:])
"""


def capped(*arguments, megabytes=500, seconds=30, **options):
    """Fails if the command is killed, or ends as it does when memory runs out. Only Linux has the cap."""
    limited = [sys.executable, "-c", _LIMITED.format(size=megabytes * 2**20, seconds=seconds)]
    before = limited if sys.platform == "linux" else ()
    done = tutor(*map(str, arguments), before=before, **options)
    assert done.returncode in (0, 1, 2), done.stderr[-500:]
    assert "MemoryError" not in done.stderr + done.stdout
    return done
