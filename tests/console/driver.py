"""Opens a console on its terminal, and makes the calls that arrive over a connection."""

import sys
import threading
from multiprocessing.connection import Connection

from voicehost.console.factory import open_console

link = Connection(int(sys.argv[1]))
sending = threading.Lock()


def send(event):
    with sending:
        link.send(event)


console = open_console(send, *link.recv())
while (call := link.recv()) != "exit":
    if call == "crash":
        raise SystemExit(3)
    if call == "ping":
        send("pong")
    else:
        getattr(console, call[0])(*call[1:])
console.close()
