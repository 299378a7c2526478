"""Generators, probes and benchmarks, with their current results."""
