"""The benchmarks behind `docs/performance.md`. Their traffic goes to loopback only."""
