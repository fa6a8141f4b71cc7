"""Chains: largest connected runs of cells that each have exactly two open neighbours."""

from mypy_extensions import i64

from puzzlebook._engine.arrays import filled


def chain_lengths(table: list[list[int]]) -> list[int]:
    """The cells in each chain, chains of one cell included."""
    seen, stack = filled(len(table), 0), filled(len(table), 0)
    lengths: list[int] = []
    for root in range(len(table)):
        if seen[root] or len(table[root]) != 2:
            continue
        seen[root], stack[0] = 1, root
        length: i64 = 1
        done: i64 = 0
        while done < length:
            for other in table[stack[done]]:
                if not seen[other] and len(table[other]) == 2:
                    seen[other], stack[length] = 1, other
                    length += 1
            done += 1
        lengths.append(length)
    return lengths
