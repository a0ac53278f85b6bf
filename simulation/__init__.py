"""A simulated Pi and simulated players, for the tests and the tools. This package is not installed."""
