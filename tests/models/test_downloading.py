import os
import signal
import termios
import threading
import time

import pytest

from voicehost.asr.models import RETRY_SECONDS, ensure_model, find_model, home_shelf, install
from voicehost.errors import UserError


def test_first_use_downloads_from_the_hub_and_the_second_does_not(site):
    told = []
    folder = ensure_model(told.append)
    assert folder == find_model() == home_shelf() / "vosk-model-small-en-us-0.15"
    assert set(site.asked) == {"hub"}
    assert list(home_shelf().iterdir()) == [folder]
    site.asked.clear()
    assert ensure_model(told.append) == folder
    assert site.asked == []
    assert [line.split(",")[0] for line in told] == ["Downloading the speech model"]


@pytest.mark.parametrize("hub", ["refusing", "wrong", "silent"])
def test_the_makers_stand_in_for_the_hub_with_a_progress_bar(site, capfd, hub):
    site.moods["hub"] = hub
    assert install() == find_model()
    assert site.asked[-1] == "makers"
    printed = capfd.readouterr()
    assert "100%" in printed.err
    assert printed.out == ""


@pytest.mark.parametrize(
    ("mood", "fault"),
    [
        ("refusing", "error 403"),
        ("wrong", "the checksum is wrong"),
        ("cut off", "it was cut off"),
        ("endless", "it offers another file"),
    ],
)
def test_a_bad_download_is_explained_and_leaves_nothing(site, capfd, mood, fault):
    site.moods.update(hub=mood, makers=mood)
    with pytest.raises(UserError, match=f"the hub: {fault}; its makers: {fault}"):
        install()
    assert list(home_shelf().iterdir()) == []
    assert "Traceback" not in capfd.readouterr().err


def test_with_nobody_at_the_address_it_gives_up(site):
    site.shutdown()
    site.server_close()
    with pytest.raises(UserError, match="the hub: no connection; its makers: no connection"):
        install()


def test_a_failure_is_remembered_for_a_day(site, tmp_path):
    site.moods.update(hub="refusing", makers="refusing")
    told = []
    assert ensure_model(told.append) is None
    assert "voicehost models install" in told[-1]
    site.moods.update(hub="well")
    assert ensure_model(told.append) is None
    assert len(told) == 2
    yesterday = time.time() - RETRY_SECONDS - 1
    os.utime(next(tmp_path.rglob("download-failed")), (yesterday, yesterday))
    assert ensure_model(told.append) is not None


def test_installing_by_hand_tries_again_at_once(site):
    site.moods.update(hub="refusing", makers="refusing")
    assert ensure_model(lambda _: None) is None
    site.moods.update(hub="well")
    assert install() == ensure_model(lambda _: None)


def test_offline_asks_nobody(site, monkeypatch):
    monkeypatch.setenv("VOICEHOST_OFFLINE", "1")
    assert ensure_model(lambda _: None) is None
    with pytest.raises(UserError, match="VOICEHOST_OFFLINE"):
        install()
    assert site.asked == []


def test_a_damaged_download_is_replaced(site):
    graph = install() / "graph/Gr.fst"
    graph.unlink()
    assert ensure_model(lambda _: None) == graph.parents[1]
    assert graph.exists()


def test_the_hubs_download_shows_progress_on_a_terminal(site):
    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    usual = os.dup(2)
    os.dup2(terminal, 2)
    try:
        install()
    finally:
        os.dup2(usual, 2)
    os.write(terminal, b"END")
    shown = b""
    while not shown.endswith(b"END"):
        shown += os.read(screen, 4096)
    for descriptor in (screen, terminal, usual):
        os.close(descriptor)
    assert b"100%" in shown


def test_ctrl_c_in_a_download_leaves_nothing(site):
    site.moods.update(hub="silent", makers="silent")

    def interrupt_once_asked():
        while not site.asked:
            time.sleep(0.02)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

    usual = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    threading.Thread(target=interrupt_once_asked, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        install()
    signal.signal(signal.SIGINT, usual)
    assert list(home_shelf().iterdir()) == []
