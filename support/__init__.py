"""Real servers, a real browser and a script's client, for the tests and the benchmarks alike."""
