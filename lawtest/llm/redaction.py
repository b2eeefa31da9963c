"""Keeping keys out of whatever is shown or saved."""

from __future__ import annotations

import os
import re
from urllib.parse import quote

from lawtest.llm.settings import ModelSettings

_SECRET_NAME = re.compile(r"(KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL)S?(_|$)", re.IGNORECASE)
_URL_SECRET = re.compile(r"://[^/@:]*:([^/@]+)@|[?&][\w-]*(?:key|token)=([^&]+)", re.IGNORECASE)
_KEY_SHAPE = re.compile(r"\bsk-[\w*-]{8,}|(?<=Bearer )[\w.~+/=*-]{8,}")
MARK = "[redacted]"


def redact_message(text: str, settings: ModelSettings) -> str:
    """An error's text without any known key, nor anything shaped like one."""
    return _KEY_SHAPE.sub(MARK, _without(text, settings, shortest=6))


def redact_content(text: str, settings: ModelSettings) -> str:
    """A reply or request without any known key. A short stand-in such as "anything" is a word, and stays."""
    return _without(text, settings, shortest=16)


def _without(text: str, settings: ModelSettings, shortest: int) -> str:
    values = [os.environ.get(name, "") for name in os.environ if _SECRET_NAME.search(name)]
    values.append(os.environ.get(settings.api_key_env or "", ""))
    values += ["".join(groups) for groups in _URL_SECRET.findall(settings.api_base or "")]
    # By the word, since a key with a stray line ending is echoed with that ending escaped.
    words = {word for value in values for word in value.split() if len(word) >= shortest}
    for secret in sorted(words | {quote(word, safe="", errors="replace") for word in words}, key=len, reverse=True):
        text = text.replace(secret, MARK)
    return text
