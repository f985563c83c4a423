"""Keeps one device's stream running, and says when it is not.

A dead sound server raises nothing and a frozen one hangs every call, so only moving samples count
as health. Each device has a thread that makes all the calls that can hang. It reports a fault
before it makes them, and no other thread waits for it without a limit.
"""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Protocol

from voicehost.audio.devices.streams import FROZEN, Frozen, Stream, Unavailable
from voicehost.errors import UserError

TICK = 0.1  # seconds
STALLED_TICKS = 15  # ticks and not seconds, so that an overloaded machine is not taken for a fault
SLOW_START_TICKS = 40  # Bluetooth takes its time over the first samples
PROOF_TICKS = 8  # with samples moving, before a stream that was opened again is said to be back
ASLEEP = 3.0  # seconds on the wall clock between two ticks
RETRY = (0.2, 0.5, 0.5, 1.0)  # seconds between attempts; the last is repeated
OPENING, CLOSING = 15.0, 1.0  # seconds that another thread waits for each

WOKE = "The computer was asleep: I am waking the {role}."

OnFault = Callable[[str | None], None]  # a sentence with the cause and the fix; None when mended


class WatchedDevice(Protocol):
    """A device, as its watchdog sees it. Only the watchdog's thread calls these."""

    role: str

    def open(self) -> Stream:
        """Raises Unavailable or UserError."""

    def misplaced(self) -> str | None:
        """Why the running stream must be given up, if it must."""

    def doubt(self) -> str | None:
        """What is wrong with a stream that is worth keeping."""

    def lost(self) -> None:
        """The stream is being given up."""


class Watchdog:
    """Opens, watches and reopens a device on a thread of its own, which calls `on_fault`."""

    def __init__(self, device: WatchedDevice, on_fault: OnFault) -> None:
        self.running = False  # sound may pass
        self._device = device
        self._on_fault = on_fault
        self._fault: str | None = None
        self._beats = 0
        self._awake = time.time()
        self._closing = threading.Event()
        self._opened: Future[None] = Future()
        self._thread = threading.Thread(target=self._run, name=device.role, daemon=True)

    def start(self) -> None:
        """Returns once the device is open. Raises UserError."""
        self._thread.start()
        try:
            self._opened.result(OPENING)
        except TimeoutError:
            self._closing.set()
            raise UserError(FROZEN) from None
        except BaseException:
            self.close()
            raise

    def beat(self) -> bool:
        """The stream has moved. False where its sound is stale or unwanted."""
        self._beats += 1
        return self.running and time.time() - self._awake < ASLEEP

    def close(self) -> None:
        self._closing.set()
        self.running = False
        if threading.current_thread() is not self._thread:
            self._thread.join(CLOSING)

    def _run(self) -> None:
        stream = self._open_first()
        while stream is not None:
            fault = self._watch(stream)
            self.running = False
            self._device.lost()
            self._report(fault)
            stream.close()
            stream = self._open_again()

    def _open_first(self) -> Stream | None:
        try:
            return self._device.open()
        except Frozen:
            self._opened.set_exception(UserError(FROZEN))
        except Unavailable as reason:
            advice = "check that it is plugged in and that no other program has it"
            self._opened.set_exception(
                UserError(f"I cannot open the {self._device.role} ({reason}): {advice}.")
            )
        except Exception as error:
            self._opened.set_exception(error)
        return None

    def _open_again(self) -> Stream | None:
        attempts = 0
        while not self._closing.wait(RETRY[min(attempts, len(RETRY) - 1)]):
            attempts += 1
            with suppress(Unavailable, UserError):
                return self._device.open()
        return None

    def _watch(self, stream: Stream) -> str | None:
        """Returns the fault that ends the stream, or None on closing."""
        role = self._device.role
        self._awake = time.time()
        self.running = not self._closing.is_set()
        if not self._opened.done():
            self._opened.set_result(None)
        beats, patience = self._beats, SLOW_START_TICKS
        unproved = PROOF_TICKS
        while not self._closing.wait(TICK):
            if time.time() - self._awake >= ASLEEP:
                return WOKE.format(role=role)
            self._awake = time.time()
            if stream.ended:
                return f"I have lost the {role}: plug it back in, or restart the sound system."
            if self._beats == beats:
                patience -= 1
                if not patience:
                    return f"The {role} has stalled: plug it in again, or restart the sound system."
                continue
            beats, patience = self._beats, STALLED_TICKS
            if fault := self._device.misplaced():
                return fault
            if (unproved := unproved - 1) <= 0:
                self._report(self._device.doubt())
        return None

    def _report(self, fault: str | None) -> None:
        """One fault is told once, however its symptoms change."""
        if (fault is None) != (self._fault is None) and not self._closing.is_set():
            self._fault = fault
            self._on_fault(fault)
