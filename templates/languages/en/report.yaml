title: "Playtest report: {name}"
method: >-
  **These are bots' games, not people's:** {games} games of {sections}, played by {bots}. Rules: {rules}.
  Seed {seed}, revision {fingerprint}. Figures in brackets are 95% intervals.
default_rules: the defaults
findings:
  heading: Findings
  none: Nothing stands out beyond sampling error.
  too_few: Fewer than {games} games were finished, which is too few to judge by.
  try: "**Try:** {advice}"
  serious: Serious
  mend: Worth mending
  remark: Remark
  stalls: "{share} of the games never end. The first was game {game}, on {section}."
  too_long: A game takes {minutes} minutes, and few tables sit longer than {limit}.
  too_short: A game is over in {minutes} minutes, hardly longer than setting it up.
  unfair_seats: >-
    The seats are not fair. Seat {best} wins {best_rate} of the games and seat {worst} only {worst_rate},
    a gap of {gap} points.
  settled_early: The winner takes the lead for good after only {share} of the game.
  few_lead_changes: The lead changes hands only {changes} times a game.
  few_comebacks: Whoever is last at half time wins only {share} of the games.
  little_skill: >-
    Skill hardly pays. The {bot} bot wins {share} against {field} bots, and luck alone would give it {fair}.
seats:
  heading: Seats
  text: Seat 1 begins. The best and the worst seat are **{gap}** points of win rate apart.
  seat: Seat {seat}
  bot: Bot
  win_rate: Win rate
  caption: Win rates. The dashed line is a fair share.
length:
  heading: Length
  text: >-
    A game lasts **{rounds}** rounds. If each turn takes {seconds} seconds, missed turns included, that is
    **{minutes}** minutes. Games that never ended: {stalled}.
  caption: Games by their number of rounds.
drama:
  heading: Suspense
  measure: Measured after each round
  figure: Figure
  lead_changes: Lead changes in a game
  settled: Part of the game that has gone when the winner takes the lead for good
  comebacks: Games won by whoever was last at half time
skill:
  heading: Skill
  text: One bot plays against a table of a less skilled one, from each seat in turn.
  rung: "{bot} against {field}"
replay:
  title: "{name}, game {game}"
  method: A game between bots. Seed {seed}, revision {fingerprint}.
