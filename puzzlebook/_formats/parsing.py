from puzzlebook._formats.jsonl import from_record

__all__ = ["from_record"]
