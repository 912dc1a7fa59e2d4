# For each rule option: its name and values on the scoresheet, and what it says in the rulebook.
cp_penalty:
  name: Points for a missed CP
  says:
    none: A missed CP costs **no points**.
    one: A missed CP costs **1 point**.
    other: A missed CP costs **{count} points**.
dune_turns:
  name: Turns missed on a dune
  says:
    none: On a dune you miss **no turn**.
    one: On a dune you miss **1 turn**.
    other: On a dune you miss **{count} turns**.
blue_turns:
  name: Turns missed on a blue sign
  says:
    none: On a blue sign you miss **no turn**.
    one: On a blue sign you miss **1 turn**.
    other: On a blue sign you miss **{count} turns**.
chips:
  name: Chips a stage
  says:
    none: There are **no blockades**.
    one: Each driver has **1 chip** a stage.
    other: Each driver has **{count} chips** a stage, and lays at most one a turn.
chip_on_cp:
  name: Chip on a CP
  short: {true: allowed, false: not allowed}
  says:
    true: A chip **may lie on a CP**.
    false: A chip **may not lie on a CP**.
single_die:
  name: One die alone
  short: {hit: only hits a CP, approach: also approaches}
  says:
    hit: One die alone is used **only to hit a CP** exactly.
    approach: If the sum overshoots a CP and nothing hits it, **move the higher die that falls short**, if one does.
overshoot:
  name: Overshooting a CP
  short: {wait: wait, pass: drive past}
  says:
    wait: If you would overshoot a CP, you **stay** and try again next round.
    pass: If you would overshoot a CP, you **drive past and lose it**. A CP that you land on is stamped.
overtaking:
  name: Overtaking
  short: {hazards: only on hazards, free: anywhere}
  says:
    hazards: A pawn can be overtaken **only while it stands on a hazard**.
    free: You may **overtake anywhere**. Dots are still not shared.
cps_ahead:
  name: CPs still ahead
  short: {charged: cost points, free: are free}
  says:
    charged: CPs still ahead of you when a stage ends **cost points** too.
    free: CPs still ahead of you when a stage ends **cost nothing**. You pay for those driven past, covered by a chip or cut off.
stage_end:
  name: A stage ends
  short: {at_once: at once, after_round: after the round}
  says:
    at_once: A stage ends **the moment** the first driver finishes.
    after_round: When a driver finishes, **the round is played out**. Finishers leave the board, and the first of them wins the stage.
start_order:
  name: The stage winner starts
  short: {winner_first: first, winner_last: last}
  says:
    winner_first: The stage winner **starts the next stage first**.
    winner_last: The next stage starts in **reverse order**, with the stage winner last.
stop_at_entries:
  name: Stop at every entry
  short: {false: "no", true: "yes"}
  says:
    false: Moves **run on** past roadbook entries.
    true: A move **ends at the first roadbook entry** that it reaches. A CP needs its exact roll only when it is that entry.
