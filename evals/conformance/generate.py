"""Write the corpus: `python -m evals.conformance.generate`. Nothing in it varies from run to run."""

import json
from pathlib import Path

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from evals.conformance import (
    chains,
    chains_2,
    contents,
    deadlines,
    envelopes,
    exploitation,
    grants,
    register,
    renewals,
    runs,
    windows,
)
from evals.conformance.build import KEY

FOLDER = Path(__file__).with_name("vectors")
KEY_FILE = "test-key.pem.pub"
MODULES = (windows, register, renewals, exploitation, chains, envelopes, contents, grants, runs, deadlines, chains_2)


def files() -> dict[str, bytes]:
    written = {KEY_FILE: KEY.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)}
    paths: dict[bytes, str] = {}

    def kept(path: str, content: bytes) -> str:
        """A pack that several vectors use is written once."""
        return paths.setdefault(content, path)

    index = [
        {
            "name": vector.name,
            "about": vector.about,
            "pack": kept(f"{'refused' if vector.reason else 'accepted'}/{vector.name}.json", vector.pack),
            "key": KEY_FILE,
            "previous": kept(f"previous/{vector.name}.json", vector.previous) if vector.previous else None,
            "reason": vector.reason,
            "place": vector.place,
        }
        for module in MODULES
        for vector in module.vectors()
    ]
    written["index.json"] = ("[\n" + ",\n".join(map(json.dumps, index)) + "\n]\n").encode()
    return written | {path: content for content, path in paths.items()}


def main() -> None:
    for stale in FOLDER.glob("*/*.json"):
        stale.unlink()
    for name, content in files().items():
        (FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
        (FOLDER / name).write_bytes(content)


if __name__ == "__main__":
    main()
