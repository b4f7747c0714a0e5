"""Runs a command with a PostgreSQL server in LENT_DATABASE_URL: python -m tests.windows.lending COMMAND..."""

import os
import subprocess
import sys

from tests.classroom.places import OwnServer

if __name__ == "__main__":
    server = OwnServer()
    try:
        sys.exit(subprocess.run(sys.argv[1:], env=os.environ | {"LENT_DATABASE_URL": server.url}).returncode)
    finally:
        server.remove()
