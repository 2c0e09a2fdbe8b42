"""The app with the same shuffle every time, so that a dealt hand is short and repeatable."""

import random

from app import main
from crazy_eights import dealing


def serve():
    # This order gives three players a hand with some draws and an eight.
    dealing.SYSTEM_RANDOM.shuffle = lambda cards: random.Random(f"20{cards}").shuffle(cards)
    main()


if __name__ == "__main__":
    serve()
