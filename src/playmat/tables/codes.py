"""Codes name tables, and tokens stand for devices."""

import hashlib
import re
import secrets

# No vowel, no digit that can be read as one, and no two signs that look alike.
ALPHABET = "CDFHJKMNPRTVWX26789"
LENGTH = 6
_THREE_LETTERS = re.compile("[A-Z]{3}")
_CODE = re.compile(f"[{ALPHABET}]{{{LENGTH}}}", re.IGNORECASE | re.ASCII)


def new_code() -> str:
    """Draw a code with no three letters in a row, since those can hint at a word."""
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
        if not _THREE_LETTERS.search(code):
            return code


def read_code(typed: str) -> str | None:
    return typed.upper() if _CODE.fullmatch(typed) else None


def new_token() -> str:
    return secrets.token_hex(24)


def token_for(code: str, retry_key: str | None) -> str:
    """Make a token for that table. The same key gives the same one, so a call can be repeated."""
    if retry_key is None:
        return new_token()
    return hashlib.blake2b(f"{code} {retry_key}".encode(), digest_size=24).hexdigest()


def device_of(token: str) -> str:
    """Hash a token for keeping. A token is too random to need a salt or a slow hash."""
    return hashlib.sha256(token.encode()).hexdigest()
