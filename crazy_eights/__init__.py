"""The game itself: cards, rules, scoring and dealing, as frozen values and pure functions."""
