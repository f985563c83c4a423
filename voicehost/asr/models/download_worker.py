"""One try at downloading the model from one address, as a child process.

On failure it prints a few words on standard output and exits 1.
"""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from voicehost.paths import confine_hub_client

if TYPE_CHECKING:
    from huggingface_hub.errors import HfHubHTTPError
    from requests import HTTPError

ANSWER_SECONDS = 5  # for the first answer: with no network, the evening must not wait long
STALL_SECONDS = 30  # once bytes are coming


def give_up(fault: str) -> NoReturn:
    print(fault, flush=True)
    os._exit(1)  # also from the timer's thread, while the main one is stuck in a name look-up


@contextmanager
def first_contact(refusal: "type[HTTPError | HfHubHTTPError]") -> Iterator[None]:
    timer = threading.Timer(ANSWER_SECONDS, give_up, ["no answer"])
    timer.start()
    try:
        yield
    except refusal as error:
        answer = error.response
        give_up("no connection" if answer is None else f"error {answer.status_code}")
    except Exception:
        give_up("no connection")
    finally:
        timer.cancel()


def from_hub(address: str, path: Path, size: int) -> None:
    confine_hub_client()
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url
    from huggingface_hub.errors import HfHubHTTPError

    owner, name, file = address.split("/", 2)
    repository = f"{owner}/{name}"
    with first_contact(HfHubHTTPError):  # asked apart: the download itself retries for a long time
        offered = get_hf_file_metadata(hf_hub_url(repository, file), token=False)
    if offered.size != size:
        give_up("it offers another file")
    Path(hf_hub_download(repository, file, local_dir=path.parent, token=False)).replace(path)


def from_url(url: str, path: Path, size: int) -> None:
    import requests
    from tqdm import tqdm

    with first_contact(requests.HTTPError):
        response = requests.get(url, stream=True, timeout=STALL_SECONDS)
        response.raise_for_status()
    bar = tqdm(desc="Speech model", total=size, unit="B", unit_scale=True, mininterval=0.5)
    with response, bar, path.open("wb") as file:
        for piece in response.iter_content(1 << 16):
            bar.update(file.write(piece))
            if file.tell() > size:
                give_up("it offers another file")
    if path.stat().st_size < size:
        give_up("it was cut off")


def main(address: str, path: str, size: str) -> None:
    try:
        (from_url if "://" in address else from_hub)(address, Path(path), int(size))
    except KeyboardInterrupt:
        give_up("it was interrupted")
    except Exception as error:  # each version of each client has errors of its own
        give_up((error.strerror if isinstance(error, OSError) else None) or "it was cut off")


if __name__ == "__main__":
    main(*sys.argv[1:])
