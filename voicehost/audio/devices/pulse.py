"""The Linux sound server, PulseAudio or PipeWire: its devices, and streams pinned to one of them.

A pinned stream cannot be moved: when its device goes, the server ends it. A connection is used by
one thread at a time, and no call waits longer than PATIENCE for the server.
"""

import ctypes
import os
import threading
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from voicehost.audio.devices import libpulse
from voicehost.audio.devices.streams import (
    OUTPUT_BUFFER,
    Deliver,
    Device,
    Frozen,
    Pull,
    Unavailable,
)
from voicehost.audio.resample import BlockSplitter
from voicehost.audio.samples import BLOCK, HEARING_RATE, PLAYING_RATE

PATIENCE = 3.0  # seconds
SAMPLE_BYTES = 4
PINNED = b"voicehost.pinned"
# PipeWire's session managers look for these as well as for the flag.
PROPERTIES = (PINNED, b"node.dont-reconnect", b"node.dont-fallback", b"node.dont-move")


@dataclass(frozen=True)
class DeviceList:
    """The server's devices at one moment. With no server, it is empty."""

    outputs: tuple[Device, ...] = ()
    inputs: tuple[Device, ...] = ()
    default_output: Device | None = None
    # Where this process's PortAudio streams really are, by the server's number for each stream.
    playing: dict[int, Device] = field(default_factory=dict)
    recording: dict[int, Device] = field(default_factory=dict)


def _text(raw: bytes | None) -> str:
    return (raw or b"").decode(errors="replace")


def _device(info: Any, is_input: bool = False) -> tuple[int, Device]:
    return info.index, Device(
        name=_text(info.description or info.name),
        address=_text(info.name),
        served=True,
        port=_text(info.active_port[0]) if info.active_port else "",
        monitor=is_input and info.monitor != libpulse.UNSET,
    )


class Connection:
    def __init__(self) -> None:
        library = libpulse.library()
        if library is None:
            raise Unavailable("there is no sound server")
        self.pa = pa = library
        self._patience = PATIENCE
        self._loop = pa.pa_mainloop_new()
        self.context = pa.pa_context_new(pa.pa_mainloop_get_api(self._loop), b"voicehost")
        try:
            if pa.pa_context_connect(self.context, None, libpulse.NO_AUTOSPAWN, None) < 0:
                raise Unavailable("there is no sound server")
            self.reach(lambda: pa.pa_context_get_state(self.context), libpulse.CONTEXT_READY)
        except Unavailable:
            self.close()
            raise

    def turn(self) -> None:
        """Take in what the server has sent, waiting up to 50 ms for it."""
        self.pa.pa_mainloop_prepare(self._loop, 50_000)
        self.pa.pa_mainloop_poll(self._loop)
        self.pa.pa_mainloop_dispatch(self._loop)

    def reach(self, state: Callable[[], int], ready: int) -> None:
        deadline = time.monotonic() + self._patience
        while state() < ready:
            if time.monotonic() > deadline:
                raise Frozen("the sound server does not answer")
            self.turn()
        if state() != ready:
            raise Unavailable("the sound server refused")

    def close(self) -> None:
        self.pa.pa_context_disconnect(self.context)
        self.pa.pa_context_unref(self.context)
        self.pa.pa_mainloop_free(self._loop)

    def survey(self, patience: float = PATIENCE) -> DeviceList:
        self._patience = patience
        pa, info = self.pa, libpulse.DeviceInfo
        outputs = dict(self._ask(pa.pa_context_get_sink_info_list, info, _device))
        inputs = dict(
            self._ask(pa.pa_context_get_source_info_list, info, lambda each: _device(each, True))
        )
        usual = os.fsencode(os.environ.get("PULSE_SINK") or "@DEFAULT_SINK@")
        default = self._ask(pa.pa_context_get_sink_info_by_name, info, _device, usual)
        playing = self._ask(
            pa.pa_context_get_sink_input_info_list, libpulse.SinkInputInfo, self._own
        )
        recording = self._ask(
            pa.pa_context_get_source_output_info_list, libpulse.SourceOutputInfo, self._own
        )
        return DeviceList(
            tuple(outputs.values()),
            tuple(inputs.values()),
            default[0][1] if default else None,
            {number: outputs[place] for number, place in playing if place in outputs},
            {number: inputs[place] for number, place in recording if place in inputs},
        )

    def _own(self, info: Any) -> tuple[int, int | None]:
        """A stream's number, and its device's if it is one of this process's PortAudio streams."""
        process = _text(self.pa.pa_proplist_gets(info.proplist, b"application.process.id"))
        ours = process == str(os.getpid()) and not self.pa.pa_proplist_gets(info.proplist, PINNED)
        return info.index, info.device if ours else None

    def _ask(self, query: Any, layout: Any, read: Callable[[Any], Any], *names: bytes) -> list[Any]:
        found = []

        def take(_context: int, info: int | None, _end: int, _data: int | None) -> None:
            if info:
                found.append(read(layout.from_address(info)))

        callback = libpulse.ListCallback(take)
        operation = query(self.context, *names, callback, None)
        if not operation:
            raise Unavailable("the sound server has stopped")
        try:
            self.reach(lambda: self.pa.pa_operation_get_state(operation), libpulse.OPERATION_DONE)
        finally:
            self.pa.pa_operation_cancel(operation)  # so that a late answer calls nothing
            self.pa.pa_operation_unref(operation)
        return found


def survey() -> DeviceList:
    """Raises Frozen."""
    try:
        with closing(Connection()) as connection:
            return connection.survey()
    except Frozen:
        raise
    except Unavailable:
        return DeviceList()


class PinnedStream:
    """Plays what `pull` gives, or else records for `deliver`."""

    def __init__(
        self, device: Device, pull: Pull | None = None, deliver: Deliver | None = None
    ) -> None:
        self.ended = False
        self._pull, self._deliver = pull, deliver
        self._address = device.address.encode()
        self._splitter = BlockSplitter(HEARING_RATE)
        self._connection = Connection()
        self._pa = self._connection.pa
        self._stream = None
        try:
            self._connect()
        except Unavailable:
            self._release()
            raise
        self._thread = threading.Thread(target=self._run, name="pinned stream", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self.ended = True
        self._thread.join()

    def _connect(self) -> None:
        pa, unset = self._pa, libpulse.UNSET
        spec = libpulse.SampleSpec(
            libpulse.FLOAT32, PLAYING_RATE if self._pull else HEARING_RATE, 1
        )
        properties = pa.pa_proplist_new()
        for key in PROPERTIES:
            pa.pa_proplist_sets(properties, key, b"true")
        self._stream = stream = pa.pa_stream_new_with_proplist(
            self._connection.context, b"voicehost", ctypes.byref(spec), None, properties
        )
        pa.pa_proplist_free(properties)
        if not stream:
            raise Unavailable("the sound server has stopped")
        ahead = round(OUTPUT_BUFFER * PLAYING_RATE) * SAMPLE_BYTES
        sizes = ctypes.byref(libpulse.BufferAttr(unset, ahead, unset, unset, BLOCK * SAMPLE_BYTES))
        flags = libpulse.DONT_MOVE | libpulse.ADJUST_LATENCY
        if self._pull:
            pa.pa_stream_connect_playback(stream, self._address, sizes, flags, None, None)
        else:
            pa.pa_stream_connect_record(stream, self._address, sizes, flags)
        self._connection.reach(lambda: pa.pa_stream_get_state(stream), libpulse.STREAM_READY)

    def _in_place(self) -> bool:
        # PipeWire names no device until it has linked the stream; until then nothing is written.
        return bool(self._pa.pa_stream_get_device_name(self._stream) == self._address)

    def _run(self) -> None:
        try:
            while not self.ended:
                if self._pa.pa_stream_get_state(self._stream) != libpulse.STREAM_READY:
                    break
                if self._pull and self._in_place():
                    self._write(self._pull)
                elif self._deliver:
                    self._read(self._deliver)
                self._connection.turn()
        finally:
            self.ended = True
            self._release()

    def _write(self, pull: Pull) -> None:
        room = self._pa.pa_stream_writable_size(self._stream) // SAMPLE_BYTES
        if room > 0:
            data = pull(room).tobytes()
            self._pa.pa_stream_write(self._stream, data, len(data), None, 0, 0)

    def _read(self, deliver: Deliver) -> None:
        data, size = ctypes.c_void_p(), ctypes.c_size_t()
        peek = self._pa.pa_stream_peek
        while peek(self._stream, ctypes.byref(data), ctypes.byref(size)) == 0 and size.value:
            raw = ctypes.string_at(data, size.value) if data else bytes(size.value)
            self._pa.pa_stream_drop(self._stream)
            deliver(self._splitter.feed(np.frombuffer(raw, np.float32)[:, None]))

    def _release(self) -> None:
        if self._stream:
            self._pa.pa_stream_unref(self._stream)
        self._connection.close()
