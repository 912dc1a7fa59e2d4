space: Space
on_tile: space {number} of tile {tile}
on_shortcut: space {number} of the shortcut on tile {tile}
per_race: Times a race
ends: Only the {shown} at the top and the bottom are shown. The JSON has all {all}.
findings:
  uneven_vehicles: >-
    The vehicles are not even. {best} wins {best_rate} of its races and {worst} only {worst_rate},
    a gap of {gap} points.
  many_breakdowns: In {share} of all turns the car cannot move.
  wall: >-
    Cars get stuck on {space}, before a space that costs {cost}: {times} times a race, or {share} of all turns.
  shortcut_unused: Only {share} of the cars that leave {fork} turn off to {first}.
  shortcut_always_taken: "The fork at {fork} is no choice: {share} of the cars turn off to {first}."
  card_dies: "{card} is rarely of use: {share} of those drawn are never played."
  card_strong: "{card} decides races. Drawing one in place of another card gains {lead} points of movement on the rivals, and {points} points of win rate."
  card_weak: "{card} is a poor draw. Drawing one in place of another card costs {lead} points of movement against the rivals, and {points} points of win rate."
breakdowns:
  heading: Breakdowns
  text: A car cannot move **{times}** times a race, which is **{share}** of all turns.
  caption: Breakdowns a race, by the space where the car stood. The figures on the road are costs.
  none: Every car could move in every turn.
mines:
  heading: Mines
  text: "**{times}** mines are laid in a race."
  caption: Mines a race, by the space where they were laid.
  none: No mine was laid.
shortcuts:
  heading: Shortcuts
  fork: Forks at
  saves: Points saved
  share: Cars at the fork that take it
cards:
  heading: Pit-stop cards
  method: >-
    A card’s **worth** is what a seat gains by drawing it in place of another, at any time in the race: its lead over
    the rivals at the finish, and its win rate. Zero is an average card, not a useless one.
  lead: Lead, in points of movement
  wins: Win rate, in points
  unplayed: "**No figure for {cards}:** the bots cannot play a rule that stands only in a card’s text."
  card: Card
  plays: Plays a race
  dies: Dies in the hand
  note: A card dies in the hand if the race ends before it is played, or a breakdown or a weapon takes it.
vehicles:
  heading: Vehicles
  text: The best and the worst vehicle are **{gap}** points of win rate apart. Up to {bound} counts as even.
replay:
  race: The race
  chart: Points behind the leader after each round, by the cheapest way to the finish. Each line is a seat.
  paths: The paths
  key: >-
    Each lap has its own lane, the first on the driver’s left. A **ring** is where a turn ended, with its round.
    A **black disc** is a breakdown, a **dotted line** a knock-back, and a **dashed line** a jump from the ramp.
  won: The {bot} bot wins in round {round}.
  behind:
    one: The {bot} bot ends 1 point from the finish, in place {rank}.
    other: The {bot} bot ends {count} points from the finish, in place {rank}.
  stalled: The {bot} bot never finishes.
  events:
    drift: Drifts
    shortcut: Shortcuts taken
    play: Cards played
    mine: Mines laid
    hit: Times hit
    knocked_back: Times knocked back
    stuck: Breakdowns
