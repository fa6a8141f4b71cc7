from puzzlebook._formats.addresses import is_address

__all__ = ["is_address"]
