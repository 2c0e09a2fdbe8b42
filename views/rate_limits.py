"""Limits on what needs no key. Each counts by address, within one process."""

from flask import Flask, abort, current_app, request
from limits import RateLimitItem, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from crazy_eights.messages import say
from views import keyring

NEW_SCOREBOOKS = RateLimitItemPerMinute(200, 10)
WRONG_KEYS = RateLimitItemPerMinute(60)


def install(app: Flask) -> None:
    app.extensions["rate_limits"] = FixedWindowRateLimiter(MemoryStorage())


def admit_new_scorebook() -> None:
    if not (current_app.config["NEW_SCOREBOOKS"] or keyring.is_host()):
        abort(
            403, say("This server does not take new scorebooks. Ask its host for an invite link.")
        )
    _count(
        NEW_SCOREBOOKS, say("Too many new scorebooks from this address. Try again in ten minutes.")
    )


def count_wrong_key() -> None:
    """A right key is never held up, so one stale phone cannot lock out its table."""
    _count(WRONG_KEYS, say("Too many wrong keys from this address. Try again in a minute."))


def _count(limit: RateLimitItem, sentence: str) -> None:
    if not current_app.extensions["rate_limits"].hit(limit, request.remote_addr or ""):
        abort(429, sentence, retry_after=limit.get_expiry())
