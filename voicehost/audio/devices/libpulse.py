"""The little of libpulse's C interface that the host uses. PipeWire serves it too.

PortAudio shows a Linux sound server as one device, and lets the server move its streams. The
Python bindings that exist offer no stream with PA_STREAM_DONT_MOVE, on which secrets depend.
A structure that libpulse owns is declared only as far as it is read.
"""

import ctypes
import sys
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_uint8, c_uint32, c_uint64, c_void_p
from functools import cache
from typing import Any

NO_AUTOSPAWN = 1
CONTEXT_READY = 4  # the states before it are on the way there; those after it are the end
STREAM_READY = 2  # likewise
OPERATION_DONE = 1  # likewise
FLOAT32 = 5 if sys.byteorder == "little" else 6
DONT_MOVE = 0x200
ADJUST_LATENCY = 0x2000
UNSET = 0xFFFF_FFFF


class SampleSpec(ctypes.Structure):
    _fields_ = (("format", c_int), ("rate", c_uint32), ("channels", c_uint8))


class BufferAttr(ctypes.Structure):
    _fields_ = tuple(
        (name, c_uint32) for name in ("maxlength", "tlength", "prebuf", "minreq", "fragsize")
    )


class DeviceInfo(ctypes.Structure):
    """pa_sink_info and pa_source_info, which are laid out alike."""

    _fields_ = (
        ("name", c_char_p),
        ("index", c_uint32),
        ("description", c_char_p),
        ("sample_spec", SampleSpec),
        ("channel_map", c_uint32 * 33),
        ("owner_module", c_uint32),
        ("volume", c_uint32 * 33),
        ("mute", c_int),
        ("monitor", c_uint32),  # of a source: the sink that it listens to, or UNSET
        ("monitor_name", c_char_p),
        ("latency", c_uint64),
        ("driver", c_char_p),
        ("flags", c_int),
        ("proplist", c_void_p),
        ("configured_latency", c_uint64),
        ("base_volume", c_uint32),
        ("state", c_int),
        ("n_volume_steps", c_uint32),
        ("card", c_uint32),
        ("n_ports", c_uint32),
        ("ports", c_void_p),
        ("active_port", POINTER(c_char_p)),  # a port begins with its name
    )


_STREAM_HEAD = (
    ("index", c_uint32),
    ("name", c_char_p),
    ("owner_module", c_uint32),
    ("client", c_uint32),
    ("device", c_uint32),
    ("sample_spec", SampleSpec),
    ("channel_map", c_uint32 * 33),
)
_STREAM_TIMING = (
    ("buffer_usec", c_uint64),
    ("device_usec", c_uint64),
    ("resample_method", c_char_p),
    ("driver", c_char_p),
)


class SinkInputInfo(ctypes.Structure):
    _fields_ = (
        *_STREAM_HEAD,
        ("volume", c_uint32 * 33),
        *_STREAM_TIMING,
        ("mute", c_int),
        ("proplist", c_void_p),
    )


class SourceOutputInfo(ctypes.Structure):
    _fields_ = (*_STREAM_HEAD, *_STREAM_TIMING, ("proplist", c_void_p))


ListCallback = ctypes.CFUNCTYPE(None, c_void_p, c_void_p, c_int, c_void_p)

_P = c_void_p
_LIST = (_P, _P, ListCallback, _P)


@cache
def library() -> ctypes.CDLL | None:
    """None where the system has no libpulse."""
    try:
        pa = ctypes.CDLL("libpulse.so.0")
    except OSError:
        return None
    signatures: tuple[tuple[Any, ...], ...] = (
        (pa.pa_mainloop_new, _P),
        (pa.pa_mainloop_get_api, _P, _P),
        (pa.pa_mainloop_prepare, c_int, _P, c_int),
        (pa.pa_mainloop_poll, c_int, _P),
        (pa.pa_mainloop_dispatch, c_int, _P),
        (pa.pa_mainloop_free, None, _P),
        (pa.pa_context_new, _P, _P, c_char_p),
        (pa.pa_context_connect, c_int, _P, c_char_p, c_int, _P),
        (pa.pa_context_get_state, c_int, _P),
        (pa.pa_context_disconnect, None, _P),
        (pa.pa_context_unref, None, _P),
        (pa.pa_context_get_sink_info_list, *_LIST),
        (pa.pa_context_get_sink_info_by_name, _P, _P, c_char_p, ListCallback, _P),
        (pa.pa_context_get_source_info_list, *_LIST),
        (pa.pa_context_get_sink_input_info_list, *_LIST),
        (pa.pa_context_get_source_output_info_list, *_LIST),
        (pa.pa_operation_get_state, c_int, _P),
        (pa.pa_operation_cancel, None, _P),
        (pa.pa_operation_unref, None, _P),
        (pa.pa_proplist_new, _P),
        (pa.pa_proplist_sets, c_int, _P, c_char_p, c_char_p),
        (pa.pa_proplist_gets, c_char_p, _P, c_char_p),
        (pa.pa_proplist_free, None, _P),
        (pa.pa_stream_new_with_proplist, _P, _P, c_char_p, _P, _P, _P),
        (pa.pa_stream_connect_playback, c_int, _P, c_char_p, _P, c_int, _P, _P),
        (pa.pa_stream_connect_record, c_int, _P, c_char_p, _P, c_int),
        (pa.pa_stream_get_state, c_int, _P),
        (pa.pa_stream_get_device_name, c_char_p, _P),
        (pa.pa_stream_writable_size, ctypes.c_ssize_t, _P),
        (pa.pa_stream_write, c_int, _P, c_char_p, c_size_t, _P, ctypes.c_int64, c_int),
        (pa.pa_stream_peek, c_int, _P, _P, _P),
        (pa.pa_stream_drop, c_int, _P),
        (pa.pa_stream_unref, None, _P),
    )
    for function, result, *arguments in signatures:
        function.restype, function.argtypes = result, arguments
    return pa
