import pytest


@pytest.fixture
def without_pages(monkeypatch):
    """For tests that read only puzzle files. PDFs and cover art are most of a small build."""
    monkeypatch.setattr("puzzlebook._build.building._pdfs", lambda *_: {})
    monkeypatch.setattr("puzzlebook._build.extras.cover_puzzles", lambda *_: [])
