"""The order in which a sweep visits cells, and the frontier between those visited and the rest."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled, from_list, only, zeros
from puzzlebook._engine.graph import SLOTS
from puzzlebook._kinds.numberlink.engine.pieces import EMPTY, Pieces

CHOICE_BITS: Final = 4
_WORD_BITS: Final = 62

ANY: Final = 0
"""Admits every routing."""
TAUT: Final = 1
"""Admits every taut routing, and some others."""
REDUCED: Final = 2
"""As TAUT, less those with a bend whose inside is empty and comes later in the order.

Such a bend can be flipped onto its inside. Flips and short cuts bring any routing to a reduced
one, and each leaves a cell empty. So if the only reduced routing is full, there is no other.
"""


@final
class Course:
    """An order of cells, each known by its place in it. A tie constrains a later cell's piece."""

    def __init__(self, pieces: Pieces, order: list[int], admits: i64) -> None:
        size = pieces.graph.size
        self.pieces: Final = pieces
        self.admits: Final = admits
        self.order: Final = from_list(order)
        self.place: Final = filled(size, 0)
        for place in range(size):
            self.place[self.order[place]] = place
        self.first_tie: Final = filled(size + 1, 0)
        self.tied: vec[i64] = vec[i64]()
        self.tie_exit: vec[i64] = vec[i64]()
        """The exit to the tied cell, as a set: empty if they are not neighbours."""
        self.demand: vec[i64] = vec[i64]()
        """For each tie and each piece in its earlier cell, what the later one may hold."""
        self.horizon: Final = filled(size + 1, 0)
        """For each place, the first that is tied to nothing before that place."""
        self.width: i64 = 1
        """One more than the most places that lie between neighbours."""
        for place in range(size):
            self.first_tie[place + 1] = self.first_tie[place]
            self.horizon[place + 1] = max(self.horizon[place], place + 1)
            self._tie_neighbours(place)
            if admits != ANY:
                self._tie_bends(place)

    def list_options(self, allowed: vec[i64], first_option: vec[i64]) -> vec[i64]:
        """The pieces worth trying, place by place; none at all if some cell has none.

        `allowed` has a set for each cell. `first_option` is given the start of each place's list.
        """
        size, listed = len(allowed), vec[i64]()
        options = filled(size, 0)
        for place in range(size):
            cell = self.order[place]
            options[place] = allowed[cell]
            if self.admits != ANY:
                options[place] &= ~self.pieces.sharp[cell]
        self._narrow(options)
        if 0 in options:
            return listed
        for place in range(size):
            for piece in range(self.pieces.count):
                if (options[place] >> piece) & 1:
                    listed = append(listed, piece)
            first_option[place + 1] = len(listed)
        return listed

    def _narrow(self, options: vec[i64]) -> None:
        """Drop, at each place, the pieces that a tied cell cannot match."""
        size = len(options)
        tied, first_tie = self.tied, self.first_tie
        # A tie needs another look only if one of its places has changed since the last.
        changed_at, checked_at = zeros(size), zeros(len(tied))
        clock: i64 = 1
        finished: i64 = 0
        while finished < clock:
            finished = clock
            for step in range(2 * size):
                place = size - 1 - step if step < size else step - size
                for tie in range(first_tie[place], first_tie[place + 1]):
                    later = tied[tie]
                    if checked_at[tie] > max(changed_at[place], changed_at[later]):
                        continue
                    here, there = options[place], options[later]
                    self._narrow_tie(options, place, tie)
                    if options[place] != here:
                        changed_at[place] = clock
                    if options[later] != there:
                        changed_at[later] = clock
                    if options[place] != here or options[later] != there:
                        clock += 1
                    checked_at[tie] = clock

    def _narrow_tie(self, options: vec[i64], place: i64, tie: i64) -> None:
        demand, later = self.demand, self.tied[tie]
        left, there, row = options[place], options[later], tie * self.pieces.count
        kept: i64 = 0
        matched: i64 = 0
        piece: i64 = 1
        while piece <= left:
            fitting = demand[row] & there
            if left & piece and fitting:
                kept |= piece
                matched |= fitting
            piece, row = piece * 2, row + 1
        options[place], options[later] = kept, matched

    def _tie_neighbours(self, place: i64) -> None:
        pieces, cell = self.pieces, self.order[place]
        for way in range(pieces.graph.degree[cell]):
            other = pieces.graph.neighbour[cell * SLOTS + way]
            if self.place[other] > place:
                tie = self._tie(place, other)
                self.tie_exit[tie] = only(way)
                self.width = max(self.width, self.place[other] - place + 1)
                back = pieces.using[pieces.graph.exit_to(other, cell)]
                for piece in range(pieces.count):
                    linked = (pieces.using[way] >> piece) & 1
                    self.demand[tie * pieces.count + piece] &= back if linked else ~back

    def _tie_bends(self, place: i64) -> None:
        pieces, cell = self.pieces, self.order[place]
        for bend in range(pieces.first_bend[cell], pieces.first_bend[cell + 1]):
            other = pieces.bend_cell[bend]
            if self.place[other] < place:
                continue
            row = self._tie(place, other) * pieces.count
            for piece in range(pieces.count):
                if not (pieces.bend_room[bend] >> piece) & 1:
                    self.demand[row + piece] &= ~only(pieces.bend_piece[bend])
            # Each of the two cells lies inside a bend of the other.
            for mine in range(pieces.first_bend[other], pieces.first_bend[other + 1]):
                if pieces.bend_cell[mine] == cell:
                    room = pieces.bend_room[mine]
                    if self.admits == REDUCED:
                        room &= ~EMPTY
                    self.demand[row + pieces.bend_piece[mine]] &= room

    def _tie(self, place: i64, other: i64) -> i64:
        later = self.place[other]
        for tie in range(self.first_tie[place], len(self.tied)):
            if self.tied[tie] == later:
                return tie
        self.tied = append(self.tied, later)
        self.tie_exit = append(self.tie_exit, 0)
        for _ in range(self.pieces.count):
            self.demand = append(self.demand, -1)
        self.first_tie[place + 1] = len(self.tied)
        self.horizon[place + 1] = max(self.horizon[place + 1], later + 1)
        return len(self.tied) - 1


@final
class Frontiers:
    """Packs frontiers into a few words each, and lays one more piece on them.

    An option is a piece that a place may hold. The first words have a lane for each cell ahead: a
    bit for each of its options, set once that is ruled out, and then a guard bit, into which adding
    one carries when all are ruled out.

    The other words have a lane for each such cell's mate. That is 0 unless the cell is the tip of a
    fragment. Then it names the fragment's far tip by lane, from 1, or else the pair of its end.

    A record is a frontier's `words`, and one more word that tells how it came about.
    """

    def __init__(self, course: Course, ends: vec[i64], allowed: vec[i64]) -> None:
        size = len(course.order)
        self.course: Final = course
        self.first_option: Final = filled(size + 1, 0)
        self.piece: Final = course.list_options(allowed, self.first_option)
        self.lane_word: Final = filled(size, 0)
        self.lane_shift: Final = filled(size, 0)
        self.option_words: i64 = 1
        while not self._fit_lanes():
            self.option_words += 1
        self.effect: Final = filled(len(self.piece) * self.option_words * 3, 0)
        """For each option and word: what it rules out, and those lanes' low and guard bits."""
        self.own: Final = filled(size, 0)
        """What stands for each place's cell as the far tip of a fragment."""
        highest = course.width
        for place in range(size):
            pair = ends[course.order[place]]
            self.own[place] = course.width + pair if pair else place % course.width + 1
            highest = max(highest, self.own[place])
            for tie in range(course.first_tie[place], course.first_tie[place + 1]):
                if self._lane_bits(course.tied[tie]):
                    self._add_effects(place, tie)
        self.mate_bits: i64 = 1
        while only(self.mate_bits) <= highest:
            self.mate_bits += 1
        self.mate_word: Final = filled(course.width + 1, 0)
        self.mate_shift: Final = filled(course.width + 1, 0)
        per_word = _WORD_BITS // self.mate_bits
        for lane in range(course.width):
            self.mate_word[lane + 1] = self.option_words + lane // per_word
            self.mate_shift[lane + 1] = lane % per_word * self.mate_bits
        self.words: i64 = self.mate_word[course.width] + 1
        self.fitting: vec[i64] = zeros(64)
        self.nest: Final = zeros(2 * course.width)
        self.before: Final = zeros(_WORD_BITS)

    def lay(
        self, place: i64, option: i64, source: vec[i64], end: i64, target: vec[i64], out: i64
    ) -> i64:
        """Lay an option on each record before `end`. Those that it fits go on from `out`.

        Returns where they stop.
        """
        effect, option_words, words = self.effect, self.option_words, self.words
        choice, bits = option - self.first_option[place], self._lane_bits(place)
        own_word, own_shift = self.lane_word[place], self.lane_shift[place]
        keep = ~((only(bits) - 1) << own_shift)
        ruled_out = only(own_shift + choice) & ~keep
        # Both passes write first and keep or not by arithmetic: a branch here is a coin toss.
        fitting, stride = self.fitting, words + 1
        if len(fitting) <= end:
            self.fitting = fitting = zeros(2 * end)
        count: i64 = 0
        at: i64 = 0
        while at < end:
            fitting[count] = at
            count -= ((source[at + own_word] & ruled_out) - 1) >> 63
            at += stride
        if count == 0:
            return out
        first_out, row = out, 3 * option * option_words
        for n in range(count):
            at = fitting[n]
            stuck: i64 = 0
            for i in range(option_words):
                word = source[at + i] | effect[row + 3 * i]
                stuck |= (word + effect[row + 3 * i + 1]) & effect[row + 3 * i + 2]
                target[out + i] = word
            target[out + own_word] &= keep
            for i in range(option_words, words):
                target[out + i] = source[at + i]
            target[out + words] = source[at + words] << CHOICE_BITS | choice
            out += stride & ((stuck - 1) >> 63)
        if out == first_out:
            return out
        course = self.course
        a, b = place, place
        for tie in range(course.first_tie[place], course.first_tie[place + 1]):
            if course.tie_exit[tie] & course.pieces.exits[self.piece[option]]:
                a, b = b, course.tied[tie]
        return out if b == place else self._join(a, b, target, first_out, out)

    def must_cross(self, place: i64, records: vec[i64], start: i64) -> bool:
        """Whether two pairs' tips lie in the order a b a b along the frontier before a place.

        A fragment without an end can carry a line over a tip, so each is a nest of its own.
        """
        mate_word, mate_shift, width = self.mate_word, self.mate_shift, self.course.width
        nest, before, mask = self.nest, self.before, only(self.mate_bits) - 1
        first = place % width
        depth: i64 = 0
        seen: i64 = 0
        sealed: i64 = 0
        for step in range(width):
            lane = first + step + 1 if first + step < width else first + step + 1 - width
            mate = (records[start + mate_word[lane]] >> mate_shift[lane]) & mask
            if mate == 0 or mate - width >= _WORD_BITS:
                continue
            if mate > width:
                pair = only(mate - width)
                if sealed & pair:
                    return True
                if seen & pair:
                    sealed |= seen & ~before[mate - width] & ~pair
                    seen = before[mate - width]
                else:
                    before[mate - width] = seen
                    seen |= pair
            elif (mate - 1 - first if mate > first else mate - 1 - first + width) > step:
                nest[depth], nest[depth + 1] = seen, sealed
                depth += 2
                seen = sealed = 0
            else:
                depth -= 2
                seen, sealed = nest[depth], nest[depth + 1]
        return False

    def _join(self, a: i64, b: i64, records: vec[i64], start: i64, end: i64) -> i64:
        """Join the fragments at two places, and drop the records with a ring or a wrong join."""
        mate_word, mate_shift, width = self.mate_word, self.mate_shift, self.course.width
        lane_a, lane_b = a % width + 1, b % width + 1
        word_a, shift_a, own_a = mate_word[lane_a], mate_shift[lane_a], self.own[a]
        word_b, shift_b, own_b = mate_word[lane_b], mate_shift[lane_b], self.own[b]
        mask, stride = only(self.mate_bits) - 1, self.words + 1
        at = start
        while at < end:
            held_a = (records[at + word_a] >> shift_a) & mask
            held_b = (records[at + word_b] >> shift_b) & mask
            far_a, far_b = held_a if held_a else own_a, held_b if held_b else own_b
            if far_a == lane_b or (far_a > width and far_b > width and far_a != far_b):
                end -= stride
                for i in range(stride):
                    records[at + i] = records[end + i]
                continue
            records[at + word_a] ^= held_a << shift_a
            records[at + word_b] ^= held_b << shift_b
            if far_a <= width:
                change = far_b ^ lane_a if held_a else far_b
                records[at + mate_word[far_a]] ^= change << mate_shift[far_a]
            if far_b <= width:
                change = far_a ^ lane_b if held_b else far_a
                records[at + mate_word[far_b]] ^= change << mate_shift[far_b]
            at += stride
        return end

    def _lane_bits(self, place: i64) -> i64:
        """A cell with one option needs no lane: all options listed agree with that one."""
        options = self.first_option[place + 1] - self.first_option[place]
        if options <= 1:
            return 0
        return options + 1

    def _fit_lanes(self) -> bool:
        """Deal lanes round the words as round a ring, unless they catch up with one in use."""
        size, ring = len(self.lane_word), self.option_words * _WORD_BITS
        start = filled(size, 0)
        bit: i64 = 0
        oldest: i64 = 0
        for place in range(size):
            bits = self._lane_bits(place)
            if bit % _WORD_BITS + bits > _WORD_BITS:
                bit += _WORD_BITS - bit % _WORD_BITS
            start[place] = bit
            self.lane_word[place] = bit % ring // _WORD_BITS
            self.lane_shift[place] = bit % _WORD_BITS
            bit += bits
            while self.course.horizon[oldest + 1] <= place:
                oldest += 1
            if bit - start[oldest] > ring:
                return False
        return True

    def _add_effects(self, place: i64, tie: i64) -> None:
        course, effect, piece = self.course, self.effect, self.piece
        later = course.tied[tie]
        first, last = self.first_option[later], self.first_option[later + 1]
        shift = self.lane_shift[later]
        for option in range(self.first_option[place], self.first_option[place + 1]):
            demand = course.demand[tie * course.pieces.count + piece[option]]
            lost: i64 = 0
            for other in range(first, last):
                lost |= (~demand >> piece[other] & 1) << (other - first)
            if lost:
                row = 3 * (option * self.option_words + self.lane_word[later])
                effect[row] |= lost << shift
                effect[row + 1] |= only(shift)
                effect[row + 2] |= only(shift + last - first)
