"""What stands in for a Pi and its players. The tests, the benchmarks and the tools share it; it is not installed."""
