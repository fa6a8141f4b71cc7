"""A random loop, reshaped face by face until the clues that it could have decide it."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import copy_into, fill, filled, from_list, only
from puzzlebook._engine.levels import MEDIUM
from puzzlebook._engine.rng import Rng
from puzzlebook._links.engine.loop import ACROSS, DOWN
from puzzlebook._links.engine.thinning import Clues

_FLIPS_PER_NODE: Final = 40
_REPAIRS_PER_NODE: Final = 6
_REPAIR_HEAT: Final = 6
_HALVING: Final = 4
"""A loss of this much merit halves the chance that a flip is kept."""
_LINK_MERIT: Final = 2
_PIN_MERIT: Final = 1 << 20


@final
class RandomLoop:
    def __init__(self, clues: Clues) -> None:
        position = clues.position
        self.position: Final = position
        self.partner: Final = clues.partner
        self.worth: Final = clues.worth
        self.allowed: Final = clues.allowed
        self.pinned: Final = clues.pinned
        self.exits: Final = filled(position.size, 0)
        self.fits: Final = filled(position.size, 0)
        """The clue that the loop would satisfy at each site, or 0."""
        self.length: i64 = 0
        self.merit: i64 = 0
        self.faces: Final = from_list([face for face in position.nodes if self.is_face(face)])
        width = position.width
        near = [0, 1, width, -width, -1]
        if not position.clues_in_faces:
            near += [width + 1, 1 - width, 2, width - 1, width + 2, 2 * width, 2 * width + 1]
        self.near: Final = from_list(near)
        """From a face, the sites whose clue a flip can change."""

    def is_face(self, face: i64) -> bool:
        """Whether all four links around the face exist."""
        exits, corner = self.position.exits, face + self.position.width + 1
        return face >= 0 and corner < len(exits) and exits[face] & 3 | exits[corner] & 12 == 15

    def clue(self, site: i64) -> i64:
        """A site holds a clue only if its partner can too."""
        return self.fits[site] if self.fits[self.partner[site]] else 0

    def start(self, rng: Rng) -> bool:
        """Take the longest loop that one link closes in a random depth-first tree, if any.

        Flips never carry a loop across a hole, so it must go round holes from the start.
        """
        position = self.position
        if len(position.nodes) == 0:
            return False
        depth, path = filled(position.size, 0), filled(position.size, 0)
        best = filled(position.size, 0)
        path[1] = position.nodes[rng.below(len(position.nodes))]
        depth[path[1]] = 1
        top: i64 = 1
        self.length = 0
        while top > 0:
            node, first = path[top], rng.below(4)
            onward: i64 = -1
            for turn in range(4):
                way = first + turn & 3
                other = node + position.offset[way]
                if position.exits[node] >> way & 1 == 0:
                    continue
                if depth[other] == 0:
                    onward = other
                elif top - depth[other] >= max(3, self.length):
                    self.length = top - depth[other] + 1
                    for i in range(self.length):
                        best[i] = path[depth[other] + i]
            if onward < 0:
                top -= 1
            else:
                top += 1
                path[top], depth[onward] = onward, top
        self.lay(best, self.length)
        return self.length > 0

    def lay(self, nodes: vec[i64], length: i64) -> None:
        self.length = length
        fill(self.exits, 0)
        for i in range(self.length):
            node, other = nodes[i], nodes[(i + 1) % self.length]
            for way in range(4):
                if node + self.position.offset[way] == other:
                    self.exits[node] |= only(way)
                    self.exits[other] |= only(way ^ 2)
        for node in self.position.nodes:
            self._refit(node)

    def copy(self, other: "RandomLoop") -> None:
        copy_into(self.exits, other.exits)
        copy_into(self.fits, other.fits)
        self.length, self.merit = other.length, other.merit

    def improve(self, rng: Rng, tries: i64, shortest: i64) -> None:
        for _ in range(tries if len(self.faces) else 0):
            self.try_flip(rng, self.faces[rng.below(len(self.faces))], shortest, 1)

    def try_flip(self, rng: Rng, face: i64, shortest: i64, heat: i64) -> bool:
        """Move the loop to the face's other sides, if it stays one loop and loses little merit."""
        growth = self._growth(face)
        if growth == 1 or (growth < 0 and self.length + growth < shortest):
            return False
        before = self.merit
        self._flip(face, growth)
        tolerance = rng.below(_HALVING)
        coins = rng.word()
        while coins & 1:
            tolerance += _HALVING
            coins >>= 1
        # A short loop must grow, whatever clues that costs but pinned ones.
        if growth > 0 and self.length - growth < shortest:
            tolerance = _PIN_MERIT // 2 // heat
        if self.merit >= before - heat * tolerance:
            return True
        self._flip(face, -growth)
        return False

    def _growth(self, face: i64) -> i64:
        """The links that a flip would add: -2, 0 or 2. 1 if it would leave no single loop."""
        exits, width = self.exits, self.position.width
        a, b, c, d = exits[face], exits[face + 1], exits[face + width], exits[face + width + 1]
        if (a and not a & 3) or (b and not b & 6) or (c and not c & 9) or (d and not d & 12):
            return 1
        sides = a & 3 | d & 12
        if sides in (0, 15, ACROSS, DOWN):
            return 1
        return 4 - 2 * ((sides & 1) + (sides >> 1 & 1) + (sides >> 2 & 1) + (sides >> 3))

    def _flip(self, face: i64, growth: i64) -> None:
        exits, width = self.exits, self.position.width
        exits[face] ^= 3
        exits[face + 1] ^= 6
        exits[face + width] ^= 9
        exits[face + width + 1] ^= 12
        self.length += growth
        self.merit += _LINK_MERIT * growth
        for offset in self.near:
            self._refit(face + offset)

    def _refit(self, site: i64) -> None:
        if self.partner[site] < 0:
            return
        clue = self.position.fit(self.exits, site)
        if self.allowed[site] and clue != self.allowed[site]:
            clue = 0
        if clue != self.fits[site]:
            self.merit -= self._worth(site)
            self.fits[site] = clue
            self.merit += self._worth(site)

    def _worth(self, site: i64) -> i64:
        if self.pinned[site]:
            return _PIN_MERIT * min(1, self.fits[site])
        own, partner = self.worth[self.fits[site]], self.partner[site]
        if partner == site:
            return own
        other = self.worth[self.fits[partner]]
        return own + other if own and other else 0


def fill_with_clues(clues: Clues, shortest: i64, first: list[int]) -> bool:
    """Give it all the clues of a loop that they decide. A narrow shape may get a shorter loop.

    Where clues are pinned, `first` has the nodes of a loop that satisfies them.
    """
    loop, kept, rng = RandomLoop(clues), RandomLoop(clues), clues.rng
    if first:
        loop.lay(from_list(first), len(first))
    elif not loop.start(rng):
        return False
    loop.improve(rng, _FLIPS_PER_NODE * len(clues.position.nodes), shortest)
    if first and loop.length < shortest:
        return False
    clues.shortest = min(shortest, loop.length)
    kept.copy(loop)
    doubted = _undecided_nodes(clues, loop)
    for _ in range(_REPAIRS_PER_NODE * len(clues.position.nodes)):
        if len(doubted) == 0:
            break
        if _reshape(clues, loop, doubted[rng.below(len(doubted))]):
            changed = _undecided_nodes(clues, loop)
            if len(changed) <= len(doubted) + rng.below(2):
                doubted = changed
                kept.copy(loop)
            else:
                loop.copy(kept)
    copy_into(clues.solver.answer, loop.exits)
    return len(doubted) == 0


def _undecided_nodes(clues: Clues, loop: RandomLoop) -> vec[i64]:
    for site in clues.sites:
        clues.write(site, loop.clue(site))
    clues.pose()
    clues.solver.close(min(clues.level, MEDIUM))
    nodes = vec[i64]()
    for node in clues.position.nodes:
        if clues.position.open(node):
            nodes = append(nodes, node)
    return nodes


def _reshape(clues: Clues, loop: RandomLoop, node: i64) -> bool:
    rng, changed = clues.rng, False
    for _ in range(8):
        if clues.partner[node] >= 0:
            node = clues.partner[node]
        face = node + rng.between(-2, 1) * clues.position.width + rng.between(-2, 1)
        if loop.is_face(face) and loop.try_flip(rng, face, clues.shortest, _REPAIR_HEAT):
            changed = True
    return changed
