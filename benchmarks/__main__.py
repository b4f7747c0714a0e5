"""The figures that a release is held to, one after another: python -m benchmarks"""

import subprocess
import sys

statuses = []
for name in ("startup", "solve", "responsiveness", "memory"):
    print(f"\n## {name}\n", flush=True)
    statuses.append(subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=False).returncode)
sys.exit(max(statuses))
