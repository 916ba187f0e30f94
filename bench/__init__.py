"""The benchmarks. `python -m bench --help` lists them, and docs/performance.md gives their method."""
