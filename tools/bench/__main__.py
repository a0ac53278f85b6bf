"""Runs the named benchmarks, or all of them: `python -m tools.bench [NAME...]`."""

import subprocess
import sys

BENCHMARKS = ("speed", "voice", "traffic", "growth", "soak", "watchers", "robots", "journeys", "talk")

for name in sys.argv[1:] or BENCHMARKS:
    if name not in BENCHMARKS:
        sys.exit(f"there is no benchmark {name}; there are {', '.join(BENCHMARKS)}")
    print(f"\n{name}", flush=True)
    # A process each, so that none inherits another's memory.
    if subprocess.run([sys.executable, "-c", f"from tools.bench.{name} import main; main()"]).returncode:
        sys.exit(1)
