"""Commands that a message tells a person to type."""

import os
import re
import shlex

_PLAIN_IN_CMD = re.compile(r"[\w\-.:/\\]+")


def command(*arguments: object, windows: bool = os.name == "nt") -> str:
    """A `rights` command line, quoted for this computer's shell."""
    words = ["rights", *map(str, arguments)]
    return " ".join(map(_quoted_for_cmd, words)) if windows else shlex.join(words)


def _quoted_for_cmd(word: str) -> str:
    """`subprocess.list2cmdline` leaves "R&D" bare, and cmd then runs D as a second command."""
    if _PLAIN_IN_CMD.fullmatch(word):
        return word
    doubled = re.sub(r'(\\+)("|$)', r"\1\1\2", word)  # a backslash before a quote would escape it
    return '"' + doubled.replace('"', '""') + '"'
