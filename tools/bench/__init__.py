"""Benchmarks. Each speed is a ratio of two figures from one run; run them with `make bench`."""
