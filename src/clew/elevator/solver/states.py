"""States as bytes, for the searches to store, and the moves that keep a plan within a length."""

from librt.vecs import vec
from mypy_extensions import i64, u8

from clew.elevator.model import Layout
from clew.elevator.solver.bounds.total import Bound
from clew.elevator.solver.moves import Mover


class States(Mover):
    """A state is the elevator's floor, each count's low byte, and then any higher bytes."""

    def __init__(self, layout: Layout) -> None:
        super().__init__(layout.floors, layout.capacity)
        self.set_up(layout.pairs, layout.elevator)
        self.count_bytes: i64 = max((len(layout.pairs).bit_length() + 7) >> 3, 1)
        self.loaded = vec[u8]([0] * (1 + self.count_bytes * len(self.counts)))
        for pair_type in range(len(self.counts)):
            self._write(self.loaded, pair_type)
        self.start = self.packed()

    def load(self, state: bytes) -> None:
        counts = self.counts
        self.loaded = loaded = vec[u8](state)
        self.elevator = i64(loaded[0])
        for pair_type in range(len(counts)):
            counts[pair_type] = i64(loaded[1 + pair_type])
        for byte in range(i64(1), self.count_bytes):
            for pair_type in range(len(counts)):
                counts[pair_type] |= i64(loaded[1 + byte * len(counts) + pair_type]) << (8 * byte)

    def packed(self) -> bytes:
        """The state that was loaded, after the move in hand."""
        state = self.loaded[:]
        state[0] = u8(self.elevator)
        for at in range(0, self.changes_end, 3):
            self._write(state, self.changes[at])
            self._write(state, self.changes[at + 1])
        return bytes(state)

    def each_move_within(self, steps: i64, bounds: Bound) -> bool:
        """Visit the moves that could start a plan of so many steps. Says if any may be left out.

        `bounds` must have seen the loaded state last. Most loads waste too much to be made.
        """
        up = bounds.most_waste(min(self.elevator + 1, self.floors - 1), steps)
        down = bounds.most_waste(self.elevator, steps)
        self.each_move_wasting(up, down)
        return min(up, down) < self.capacity

    def _write(self, state: vec[u8], pair_type: i64) -> None:
        at, count = 1 + pair_type, self.counts[pair_type]
        while at < len(state):
            state[at] = u8(count & 255)
            at, count = at + len(self.counts), count >> 8
