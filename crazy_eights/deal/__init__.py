"""The digital deal: a hand of Crazy Eights played without cards."""
