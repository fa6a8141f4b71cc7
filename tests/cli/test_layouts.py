from tests.support.cli import puzzlebook


def test_layouts_are_listed_with_their_sizes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, out, _ = puzzlebook("layouts")
    rows = {line.split()[0]: line.split()[1:3] for line in out.splitlines()}
    assert status == 0
    assert rows["a4"] == ["210×297", "8.27×11.69"]
    assert rows["kdp-6x9"] == ["152.4×228.6", "6×9"]


def test_the_users_own_are_listed_and_a_broken_one_hides_no_other(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "layouts").mkdir()
    (tmp_path / "layouts/pocket.yaml").write_text("base: a4\ntrim: a6\nmargin: 8 mm")
    (tmp_path / "layouts/broken.yaml").write_text("base: a4\nmargn: 8 mm")
    status, out, err = puzzlebook("layouts")
    assert status == 2 and "broken.yaml:2" in err
    assert "105×148" in out and "remarkable-2" in out


def test_a_suggestion_prefers_a_choice_that_contains_the_word():
    assert "did you mean 'supernote-nomad'?" in str(puzzlebook("layouts", "nomad"))
