game: Rallye Raid
stage: Stage {number}
dots: {one: "{count} dot", other: "{count} dots"}
codes: Board {board} · Stages and rules {rules}
supplies:
  dice: "**Two dice**"
  pencils: A **pencil** for each player
  pawns: Two small **pawns** each, or use the paper ones
  pawns_and_chips: Two small **pawns** each and **chips** for blockades, or use the paper ones
  tools: "**Scissors** and a **glue stick**"
score: {gap: Gap, penalty: CP penalty, points: Points, total: Total, rank: Rank}
card:
  title: Bordkarte
  advice: The drivers’ score cards. Cut them apart, and print fresh ones for each rally.
  driver: Driver
  carried: Carried
  cp: CP {number}
  chip: Chip
  notes: Notes
  reminder:
    charged: "**Gap:** your dots still to go. **CP penalty:** {penalty} for each CP not stamped. **Points:** the two added. Fewest wins."
    free: "**Gap:** your dots still to go. **CP penalty:** {penalty} for each CP lost, none for those ahead. **Points:** the two added. Fewest wins."
sheet:
  title: Scoresheet
  advice: One for the whole table, if you want to keep a record or are playtesting.
  track: Rally
  code: Stages and rules
  date: Date
  players: Players
  variant: Variant
  noted_by: Noted by
  seat: Seat {number}
  minutes: Minutes
  options: {title: Rule options, hint: Mark what you really played.}
  points: {title: Stage points, hint: "Seats in the order of play of the first stage: seat 1 rolled first. Write the names at the top."}
  lost:
    title: Where people got lost
    hint: Name the roadbook entry by its total.
    stage: Stage
    entry: Entry
    seat: Seat
    why: What misled them
  remarks: {title: Remarks, hint: "What was fun, what dragged, which rule had to be looked up?"}
aids:
  title: Aids and markers
  advice: Cut along the marks. Each player takes an aid.
  order: Turn order
  place: Turn order {number}
  hourglass: Hourglass
pieces:
  title: Pawns and chips
  advice: Needed only if you have no pawns or chips of your own. Cut them out, and fold each pawn into a tent.
  pawn: Pawn {number}
  chip: Chip {number}
  steps: "**Folding a pawn**\n**1.** Cut out the strip.\n**2.** Fold it back along all three dashed lines.\n**3.** Glue one white flap over the other."
