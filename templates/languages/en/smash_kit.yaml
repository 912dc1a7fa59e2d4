logo: {first: SMASH!, second: RACE}
tagline: A combat race for 2 to 8 players, age 9 and up
box: Roll, drift and fire your way round the circuit. Pick up fuel, tools and weapons at the pits, and be first across the line.
credit: A game by Fabrizio Gualdoni
parts:
  tiles: {title: Track tiles, advice: Cut out each square. Glued to cardboard they lie flatter.}
  board: {title: Board, advice: "If it takes several sheets, join them by their marks."}
  cards: {title: Cards, advice: Cut along the marks. The backs sort them into their decks.}
  drivers: {title: Driver sheets, advice: Cut along the marks. Each player takes one.}
  pieces: {title: Tokens and cars, advice: "Cut them out. Fold the cars into tents. Fold the ramp and no-entry back to back, and glue them."}
  scoresheet: {title: Scoresheet, advice: One for each race. Do not cut.}
  rulebook: {title: Rules, advice: Read these first. Do not cut.}
  aids: {title: Player aids, advice: Cut along the marks. Each player takes one.}
supplies:
  dice: "**Six-sided dice:** one for each player, or two to share."
  cubes: "If you have them, **8 mm cubes** in the players’ colours. Otherwise use the paper cars."
  coins: "**Coins**, for when the boost tokens run out."
  tools: "**Scissors**, a **glue stick** and a **pencil**."
marks: {pit: Pit stop, accelerator: Accelerator, no_turbo: No turbo, turret: Turret}
signs: {pit: PIT STOP, shortcut: SHORTCUT, dead_end: DEAD END, start: START · FINISH}
tokens: {boost: Boost, mine: Mine, turret: Turret, radiation: Radiation, flag: Start, ramp: Ramp, no_entry: No entry, first: First, pending: Next move}
labels: {car: "Car {number}", lap: "Lap counter {number}", grid: Starting grid}
driver:
  boosts: Boosts
  held: "+1 each · drift: pay {drift_cost}"
  spent: "spend for +1 · drift: pay {drift_cost}"
  laps: Laps
  current: the lap that you are on
  pile: Pile up to {count} here.
  tally: Mark each of the {count} laps here.
score:
  date: Date
  players: Players
  track: Track
  circuit: Circuit
  fingerprint: Fingerprint
  rounds: Rounds
  minutes: Minutes
  options: Rule options
  changed: Correct any that you played differently.
  seat: Seat
  player: Player
  vehicle: Vehicle
  breakdowns: Breakdowns
  place: Place
  order: Seat 1 is the player who starts.
  counter: Cross off each round as it begins.
  remarks: "Remarks: what was fun, what dragged, which rule was unclear?"
  "yes": "yes"
  "no": "no"
  any: any
options:
  laps: Laps
  hand_limit: Hand limit
  starting_hand: Starting hand
  cards_per_turn: Cards a turn
  weapons_per_turn: Weapons a turn
  boost_limit: Boost limit
  drift_cost: Cost of a drift
  mine_cost: Cost of a mine
  weapon_range: Weapon range
  spend_boosts: Boosts are used up
  finish_round: Finish the last round
