import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from puzzlebook._runtime import files
from puzzlebook._studio.spec_file import file as file_module
from puzzlebook._studio.spec_file.conflicts import Conflict
from puzzlebook._studio.spec_file.edits import Refused
from puzzlebook._studio.spec_file.file import SpecFile
from puzzlebook.errors import BuildError, InputError
from tests.support.edits import Insert, Move, Remove, Set

TEXT = "title: Café\nsections:\n- {title: A, kind: zip, n: 4}\n- {title: B, kind: zip, n: 4}\n"
TITLE = Set(("title",), "Thé")


@pytest.fixture
def path(tmp_path):
    (tmp_path / "book.yaml").write_bytes(TEXT.encode())
    return tmp_path / "book.yaml"


def opened(path):
    file = SpecFile(path)
    return file, file.load().version


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "codec"),
    [
        ("", "utf-8"),
        ("\ufeff", "utf-8"),
        ("\ufeff", "utf-16-be"),
        ("\ufeff", "utf-32-le"),
        ("", "cp1252"),
    ],
)
def test_the_form_of_the_file_is_kept(path, mark, codec, end):
    def saved(text):
        return (mark + text.replace("\n", end)).encode(codec)

    path.write_bytes(saved(TEXT))
    file, version = opened(path)
    assert file.load().text == TEXT
    now = file.edit(version, TITLE)
    assert path.read_bytes() == saved(TEXT.replace("Café", "Thé"))
    file.save(now.version, "é: [\n")
    assert path.read_bytes() == saved("é: [\n")


def test_opening_and_setting_the_same_value_write_nothing(path):
    before = path.stat()
    file, version = opened(path)
    assert not file.edit(version, Set(("title",), "Café")).can_undo
    assert not file.save(version, TEXT).can_undo
    assert (path.stat().st_ino, path.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)
    assert list(path.parent.iterdir()) == [path]


def test_an_encoding_that_cannot_hold_the_text_gives_way_to_utf_8(path):
    path.write_bytes(old := TEXT.encode("cp1252"))
    file, version = opened(path)
    now = file.edit(version, Set(("author",), "Łucja"))
    assert now.encoding == "utf-8"
    assert path.read_text("utf-8-sig").startswith("title: Café\nauthor: Łucja\n")
    file.travel(now.version, -1)
    assert path.read_bytes() == old


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_a_link_and_permissions_are_kept(path):
    path.chmod(0o640)
    (link := path.with_name("link.yaml")).symlink_to(path.name)
    file, version = opened(link)
    file.edit(version, TITLE)
    assert link.is_symlink() and "Thé" in path.read_text("utf-8")
    assert path.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize(
    ("other", "mine", "goes_through"),
    [
        (TITLE, Set(("sections", 0, "n"), 9), True),
        (TITLE, TITLE, True),
        (TITLE, Set(("title",), "Mine"), False),
        (Set(("sections", 0, "title"), "C"), Set(("sections", 0, "n"), 9), True),
        (Set(("sections", 0, "n"), 5), Move(("sections", 0), 1), True),
        (Insert(("sections", 2), {"kind": "zip"}), Set(("sections", 1, "n"), 9), True),
        (Set(("sections", 0, "n"), 5), Remove(("sections", 0)), False),
        (Move(("sections", 0), 1), Set(("sections", 0, "n"), 9), False),
        (Remove(("sections", 0)), Set(("sections", 0, "n"), 9), False),
        (Insert(("sections", 0), {"kind": "zip", "n": 4}), Set(("sections", 0, "n"), 9), False),
        (Remove(("sections", 0)), Insert(("sections", 1), {"kind": "zip"}), False),
    ],
)
def test_an_edit_on_an_older_version(path, other, mine, goes_through):
    file, version = opened(path)
    theirs = SpecFile(path).edit(version, other).text
    if goes_through:
        assert file.edit(version, mine).text == file_module.edited(theirs, mine)
    else:
        with pytest.raises(Conflict, match="changed elsewhere"):
            file.edit(version, mine)
        assert path.read_text("utf-8") == theirs


def test_whole_text_and_undo_need_the_present_version(path):
    file, version = opened(path)
    path.write_text("title: Theirs\n")
    with pytest.raises(Conflict):
        file.save(version, "title: Mine\n")
    with pytest.raises(Conflict):
        file.travel(version, -1)
    with pytest.raises(Conflict):
        file.edit("unknown", TITLE)
    assert path.read_text() == "title: Theirs\n"


def test_a_save_from_an_editor_during_ours_is_kept(path, monkeypatch):
    file, version = opened(path)
    monkeypatch.setattr(files.os, "fsync", lambda _: path.write_text("title: Theirs\n"))
    with pytest.raises(Conflict):
        file.edit(version, TITLE)
    assert path.read_text() == "title: Theirs\n"
    assert list(path.parent.iterdir()) == [path]


def test_a_failed_change_leaves_file_and_history_alone(path, monkeypatch):
    file, version = opened(path)
    with pytest.raises(Refused):
        file.edit(version, TITLE, Remove(("sections", 7)))
    with pytest.raises(InputError, match="over the limit"):
        file.save(version, "#" * 1_100_000)
    monkeypatch.setattr(files.os, "access", lambda *_: False)
    with pytest.raises(BuildError, match="read-only"):
        file.edit(version, TITLE)
    assert path.read_bytes() == TEXT.encode() and not file.load().can_undo


def test_undo_and_redo_cover_every_change(path):
    file, version = opened(path)
    states = [path.read_bytes()]
    now = file.edit(version, TITLE, Set(("seed",), 2))
    states.append(path.read_bytes())
    assert file.save(now.version, "pasted: [\x07").problem
    states.append(path.read_bytes())
    path.write_bytes(b"title: Theirs\r\n")
    states.append(path.read_bytes())
    now = file.load()
    for state in states[-2::-1]:
        now = file.travel(now.version, -1)
        assert path.read_bytes() == state
    assert not now.can_undo
    for state in states[1:]:
        now = file.travel(now.version, 1)
        assert path.read_bytes() == state
    assert not now.can_redo


@pytest.mark.parametrize(("limit", "value"), [("UNDO_STEPS", 2), ("UNDO_BYTES", 15)])
def test_the_history_is_bounded(path, monkeypatch, limit, value):
    monkeypatch.setattr(file_module, limit, value)
    file, version = opened(path)
    for count in range(6):
        version = file.save(version, f"n: {count}\n").version
    now = file.travel(file.travel(version, -1).version, -1)
    assert (now.text, now.can_undo) == ("n: 3\n", False)


def test_a_deleted_file_keeps_its_text_and_can_come_back(path):
    file, version = opened(path)
    path.unlink()
    now = file.load()
    assert now.text == TEXT and "no such file" in now.problem.message
    with pytest.raises(InputError, match="no such file"):
        file.edit(version, TITLE)
    assert file.travel(now.version, -1).version == version
    path.unlink()
    assert file.save(version, "title: Typed\n").problem is None
    assert path.read_text() == "title: Typed\n"


def test_a_file_that_cannot_be_read_is_never_overwritten(path):
    file, _ = opened(path)
    path.write_bytes(large := b"#" * 1_100_000)
    now = file.load()
    with pytest.raises(InputError, match="over the limit"):
        file.save(now.version, "title: Mine\n")
    assert now.text == TEXT and path.read_bytes() == large


def test_edits_from_many_threads_all_arrive(path):
    file, version = opened(path)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: file.edit(version, Set((f"k{n}",), n)), range(8)))
    assert all(f"k{n}: {n}\n" in path.read_text("utf-8") for n in range(8))
