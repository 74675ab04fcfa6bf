"""A lower bound on the steps that remain, from counting trips between floors.

*Boundary* k lies between floors k - 1 and k. The elevator holds C items. A trip up lifts at most C,
and a trip down returns at least 1, so a round trip's *gain* is at most G = C - 1. Any shortfall
from that is *waste*. With U trips up over a boundary,

    G U = x + waste,    where x is the items below it, less 1 if the elevator is below it too.

`census` takes the least U that this allows. Its *slack* is the waste that those trips have room
for. `ascent` and `descent` find waste that cannot be avoided, and count the *extra trips* that it
needs beyond the slack. They look at different boundaries, so their counts add up.

A *span* is a run of cold floors. A lone chip cannot leave its span until its generator, its
*owner*, is next to it, and no other generator can pass it. In a state that can be solved, the chips
in one span have all their owners on one side, and the elevator has not passed the span: see
`deadlock`. Chips above their owners lie *ahead*, and are `ascent`'s subject; the others are
`descent`'s. A *visit* is a round trip over a boundary with only chips.
"""
