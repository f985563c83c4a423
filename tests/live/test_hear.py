import signal
import subprocess

from tests.support.commands import run
from tests.support.live import PATIENCE, VOICEHOST, hiss
from tests.support.soundcard import wait_until
from tests.support.speech import scene
from voicehost.storage.settings import Devices, save_devices


def test_with_no_file_it_rules_on_the_microphone_until_ctrl_c(card, tmp_path):
    save_devices(Devices(microphone="one that was left at a friend's"))
    hiss(card)
    printed = tmp_path / "printed.txt"
    with printed.open("w") as output:
        command = [*VOICEHOST, "hear", "--card", "Titanic"]
        process = card.spawn(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    wait_until(printed.read_text, PATIENCE)
    card.say(scene(0.5, "Titanic", 1, "pass", 0.5))
    wait_until(lambda: "pass" in printed.read_text(), PATIENCE)
    process.send_signal(signal.SIGINT)
    assert process.wait(PATIENCE) == 0
    opening, guess, call = printed.read_text().splitlines()
    assert opening == "Listening. Press Ctrl-C to stop."
    assert guess.startswith("microphone: ")
    assert guess.endswith(" s, correct: Titanic")
    assert call.endswith(" s, pass")


def test_a_microphone_that_is_not_there_is_refused(card):
    done = run("hear", "--card", "Titanic", "--microphone", "trumpet", env=card.env)
    assert done.returncode == 1
    assert 'a microphone called "trumpet"' in done.stderr
