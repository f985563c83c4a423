"""Where the host keeps things, and whether it may download more. Nothing here creates a folder."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """Saves, settings and models."""
    chosen = os.environ.get("VOICEHOST_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("voicehost", appauthor=False)


def cache_folder() -> Path:
    """Whatever can be made again."""
    chosen = os.environ.get("VOICEHOST_HOME")
    if chosen:
        return Path(chosen) / "cache"
    return platformdirs.user_cache_path("voicehost", appauthor=False)


def confine_hub_client() -> None:
    """For a child process, before it imports huggingface_hub."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    os.environ["HF_HUB_DISABLE_XET"] = "1"  # it keeps a cache of its own, outside the home
    os.environ["HF_HUB_VERBOSITY"] = "error"


def offline() -> bool:
    return os.environ.get("VOICEHOST_OFFLINE", "").lower() not in ("", "0", "false", "no")
