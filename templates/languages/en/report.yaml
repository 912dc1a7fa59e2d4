title: "Playtest report: {name}"
method: >-
  **These are bots' games, not people's:** {games} games of {sections}, played by {bots}. Rules: {rules}.
  Seed {seed}, revision {fingerprint}. Whiskers and brackets are 95% intervals, and figures are rounded to what
  the games can tell.
default_rules: the defaults
verdict:
  run: "**Next step:** {command}"
  fair:
    headline: A fair game
    text: With {players} players, the seats win within {bound} points of each other, and nothing else stands out.
  fair_but:
    headline: {one: "A fair game, with one thing to look at", other: "A fair game, with {count} things to look at"}
    text: With {players} players, the seats win within {bound} points of each other.
  unfair:
    headline: Not yet a fair game
    text: With {players} players, who moves first decides too much. Mend the track before you print it or change a rule.
  too_close:
    headline: Too close to call
    text: The best and the worst seat are {low} to {high} points apart, and up to {bound} is fair. More games may tell.
  not_judged:
    headline: No verdict on fairness
    text: Fairness shows only with two or more players, and the same bot in every seat.
  too_few:
    headline: Too few games to judge
    text: Fewer than {games} games were finished. The figures below are only a first glimpse.
  stalls:
    headline: Some games never end
    text: No kit is printed until they do. The first finding says where they get stuck.
findings:
  heading: Findings
  try: "**Try:** {advice}"
  any_advice: Change the track or its rule options, and set the versions side by side with forge compare.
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
  tile: points of win rate between the best and the worst seat. Up to {bound} is fair.
  seat: Seat {seat}
  caption: Win rates. The dashed line is a fair share.
length:
  heading: Length
  tile: minutes for a table of {players}.
  chart: Games by their rounds, {rounds} on average. A turn is taken to last {seconds} seconds.
drama:
  heading: Suspense
  tile: changes of the lead in a game.
  text: The lead changes hands **{changes}** times a game, measured after each round.
  settled: Part of the game that has gone when the winner takes the lead for good
  comebacks: Games won by whoever was last at half time
skill:
  heading: Skill
  tile: is won by {bot} against {field} bots. Luck alone gives {fair}.
  matter: "**Decisions matter.** The {bot} bot wins {share} against {field} bots, where luck alone would give it {fair}."
  matter_little: "**Decisions matter a little.** The {bot} bot wins {share} against {field} bots, where luck alone would give it {fair}."
  no_edge: "**Weighing a choice gives no edge.** The {bot} bot wins {share} against {field} bots, and luck alone would give it {fair}."
  cannot_tell: "**These games cannot tell whether decisions matter.** The {bot} bot wins {share} against {field} bots, and luck alone would give it {fair}."
  deep: "Deeper thought pays: {bot}, which plays each choice out, wins {share} against {field} bots."
  shallow: "Playing each choice out shows no gain over {field}: {bot} wins {share} against it."
  undecided: "Whether playing each choice out gains more is open: {bot} wins {share} against {field} bots."
  ask: "A bot that thinks further may find more: add --expert."
  text: Each bot against a table of a less skilled one, from every seat.
  rung: "{bot} against {field}"
replay:
  title: "{name}, game {game}"
  method: A game between bots. Seed {seed}, revision {fingerprint}.
lost:
  title: "Where people got lost: {name}"
  method:
    one: From one real game of revision {fingerprint}.
    other: From {count} real games of revision {fingerprint}.
