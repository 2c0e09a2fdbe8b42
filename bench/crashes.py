"""Many kills under concurrent writers."""

from collections.abc import Iterator
from pathlib import Path

from support.crashes import WRITERS, crash_repeatedly


def run(folder: Path) -> Iterator[str]:
    tally = crash_repeatedly(folder / "data", times=50)
    yield (
        f"50 kills under {WRITERS} writers: {tally.acknowledged:,} hands acknowledged, "
        f"{tally.lost} lost, {tally.half_saved} half saved"
    )
