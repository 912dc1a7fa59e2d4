board: Board
ducks: Ducks
rules: How to play Puddles
uncut: Use it as it is.
cut: Cut them out.
die: One die
start: Start
nest: Nest
puddle: Splash
stone: "{left}"
how:
  begin: Put all ducks on **Start**, and take turns in the order of their numbers.
  hop: Roll the die, and hop exactly that many stones along the arrows, by any way. The nest needs no exact roll.
  soak:
    one: If you land in a puddle, miss your next turn.
    other: If you land in a puddle, miss your next {count} turns.
  bump: If you land on a rival, put that duck where you came from. It misses no more turns. The start and the nest hold any number.
  win: Once a duck is in the **Nest**, finish the round. All who are there then share the win.
