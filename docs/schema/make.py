"""Run this file to write the JSON Schemas afresh."""

from pathlib import Path

from puzzlebook._spec.schema import schemas

FOLDER = Path(__file__).parent

if __name__ == "__main__":
    for file_name, text in schemas().items():
        (FOLDER / file_name).write_text(text, "utf-8")
