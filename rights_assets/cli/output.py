"""The file that a command's -o names, which is either written whole or left as it was."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from rights_assets.errors import Unusable
from rights_assets.files import renamed_into_place


@contextmanager
def output_file(path: Path | None) -> Iterator[BinaryIO]:
    """Standard output, where there is no path."""
    if path is None:
        yield sys.stdout.buffer
    elif path.is_dir():
        raise Unusable(f"{path} is a folder. Give -o the name of a file.")
    elif path.exists() and not path.is_file():  # a device or a pipe must not be renamed over
        with path.open("wb") as out:
            yield out
    else:
        with renamed_into_place(path.resolve()) as scratch, scratch.open("wb") as out:
            yield out
