"""Random runs of builds, edits, joiners, freezes and copies, on boards so small that they clash."""

import random
import shutil
from collections import defaultdict

import pytest

from tests.support.cli import puzzlebook
from tests.support.specs import ZIP, records_in, spec_text

NAMES = ["Zofia Quill", "Yusuf Vex", "Xenia Wick", "Wanda Yew", "Viggo Zorn"]
DRAFTS = [ZIP | {"size": 4, "count": count} for count in (2, 3)] + [
    ZIP | {"size": "4x5", "count": 2}
]
STEPS = 30


class History:
    def __init__(self, folder, chance, pupils):
        self.folder, self.weeks, self.chance, self.pupils = folder, folder / "weeks", chance, pupils
        self.spec, self.seed, self.draft = folder / "book.yaml", 1, 0
        self.sheets = {}
        """By volume, draft and pupil."""
        self.volume_of = {}
        """By pupil and puzzle."""
        self.theirs = {}

    def write(self, **keys):
        keys |= {"pupils": self.pupils} if self.pupils else {}
        self.spec.write_text(spec_text(series="weeks", layouts="a4-worksheet", **keys))

    @property
    def output(self):
        return self.folder / "output" / f"{self.spec.stem}.jsonl"

    def build(self):
        self.write(sections=[DRAFTS[self.draft]])
        status, _, err = puzzlebook("build", self.spec, "--seed", self.seed, "--jobs", 1)
        assert status == 0, err
        volume, sheets = (self.spec.name, self.seed), defaultdict(list)
        for record in records_in(self.output):
            sheets[record.get("pupil")].append(record["id"])
        for pupil, ids in sheets.items():
            assert self.sheets.setdefault((volume, self.draft, pupil), ids) == ids
            assert len(set(ids)) == len(ids)
            assert all(self.volume_of.setdefault((pupil, id_), volume) == volume for id_ in ids)

    def change_week(self):
        self.seed = self.chance.randint(1, 3)

    def edit(self):
        self.draft = self.chance.randrange(len(DRAFTS))

    def change_class(self):
        if self.pupils:
            self.pupils = self.chance.sample(NAMES, self.chance.randint(1, 4))

    def change_spec(self):
        self.spec = self.folder / self.chance.choice(["book.yaml", "second.yaml"])

    def freeze_and_print(self):
        name = f"e{len(self.theirs)}"
        assert puzzlebook("freeze", name, self.spec).status == 0
        self.keep(self.folder / "editions" / f"{name}.jsonl")
        self.write(edition=f"editions/{name}.jsonl")
        assert puzzlebook("build", self.spec, "--jobs", 1).status == 0
        self.check()

    def copy(self):
        source = self.chance.choice([self.output, *sorted(self.weeks.iterdir())])
        self.keep(shutil.copy(source, self.weeks / f"{chr(97 + len(self.theirs))}.jsonl"))

    def build_over_their_files(self):
        for path in self.chance.sample(sorted(self.theirs), min(1, len(self.theirs))):
            if not (target := path.with_name(self.output.name)).exists():
                self.keep(shutil.copy(path, target))
            assert puzzlebook("build", self.spec, "-o", path.parent).status == 2

    def keep(self, path):
        self.theirs[path] = path.read_bytes()

    def check(self):
        assert {path: path.read_bytes() for path in self.theirs} == self.theirs
        own = set(self.weeks.iterdir()) - self.theirs.keys()
        saved = {record["id"] for path in own for record in records_in(path)}
        assert saved == {id_ for _, id_ in self.volume_of}
        assert len(own) <= 2 * len(set(self.volume_of.values()))
        text = "".join(path.read_text() for path in own)
        assert not any(word in text for name in NAMES for word in name.split())


@pytest.mark.usefixtures("without_pages")
@pytest.mark.parametrize("seed", range(4))
def test_nothing_is_forgotten_changed_or_overwritten(tmp_path, seed):
    chance = random.Random(seed)
    history = History(tmp_path, chance, NAMES[:3] if seed % 2 else [])
    changes = [history.change_week, history.edit, history.change_class] * 2
    changes += [history.change_spec, history.freeze_and_print, history.copy]
    changes += [history.build_over_their_files]
    for _ in range(STEPS):
        history.build()
        history.check()
        chance.choice(changes)()
