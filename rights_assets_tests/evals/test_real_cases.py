import json

from evals.real_cases import part_of


def test_the_two_parts_share_no_case_and_find_their_files(tmp_path):
    path = tmp_path / "agreements.jsonl"
    path.write_text("".join(json.dumps({"id": f"case-{n}", "file": f"{n}.pdf"}) + "\n" for n in range(500)))
    held, open_to_read = part_of(path, held_back=True), part_of(path, held_back=False)
    assert 80 < len(held) < 120
    assert sorted(case["file"] for case in held + open_to_read) == sorted(
        str(tmp_path / f"{n}.pdf") for n in range(500)
    )
