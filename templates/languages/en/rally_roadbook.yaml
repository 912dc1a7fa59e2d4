title: Roadbook
advice:
  uncut: One for each player. Staple it if it has several pages.
  cut: One for each player. Cut the pages apart and staple them in order.
cap: CAP
north: N
square: Square **{square}**
here: here
wait: "[rally_wait]{turns}"
page: Roadbook, page {number}
control:
  start: "**Start {number}**"
  finish: "**Finish {number}**"
  cp: "**CP {number}**"
keep:
  left: Keep **left**
  right: Keep **right**
  middle: "**Middle** road"
  wider: "**Wider** turn"
  sharper: "**Sharper** turn"
next:
  one: "Next entry in **1 dot**"
  other: "Next entry in **{count} dots**"
facts: {stage: Stage, length: Dots, page: Page}
cells: {distances: Total · partial · to go, direction: Direction, signs: Signs}
lexicon:
  title: Lexicon
  take: Road to take
  other: Not your road
  cap: Compass heading to take
  to_go: Dots still to go
  close: Entries close together
  ahead: Dots ahead of this entry
  turns: Turns that you miss there
  hazard: "{name} [rally_wait]{turns}"
  danger: Danger (no effect on play)
  note: Note on the way
  landmark: Landmark
