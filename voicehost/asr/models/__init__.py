"""Finds, installs and removes Vosk models. A path that leaves this package has passed the check."""

from voicehost.asr.models.finding import Model, find_model, home_shelf, named_model, shelved_models
from voicehost.asr.models.installing import (
    FALLBACK,
    RETRY_SECONDS,
    ensure_model,
    install,
    installed,
    remove,
)

__all__ = [
    "FALLBACK",
    "RETRY_SECONDS",
    "Model",
    "ensure_model",
    "find_model",
    "home_shelf",
    "install",
    "installed",
    "named_model",
    "remove",
    "shelved_models",
]
