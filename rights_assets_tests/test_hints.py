import shlex

import pytest

from rights_assets.hints import command


@pytest.mark.parametrize(
    ("word", "typed"),
    [
        (r"C:\Deals\2026", r"C:\Deals\2026"),
        (r"C:\Kim's deals", '"C:\\Kim\'s deals"'),
        ("R&D", '"R&D"'),
        ("D:\\Rights (EMEA)\\", '"D:\\Rights (EMEA)\\\\"'),
        ('the "A" list', '"the ""A"" list"'),
        ("", '""'),
    ],
)
def test_a_hint_is_one_word_to_either_shell(word, typed):
    assert command("run", word, windows=True) == f"rights run {typed}"
    assert shlex.split(command("run", word, windows=False)) == ["rights", "run", word]
