stage: "Stage {number}: {name}"
dot: "{road}, dot {number}"
and_more: "{names} and {more} more"
stages:
  heading: Stages
  stage: Stage
  steps: Steps
  rounds: Rounds
  chips: Chips laid
  opener: Won by the first to roll
  note: Beyond the dashed line, at {share}, a stage is a procession.
profile: "**Turns that a driver loses** at each CP and hazard, from the start to the finish."
heat:
  waiting: "**Waiting:** turns a game spent standing, for an exact roll or on a hazard."
  jams: "**Traffic jams:** moves a game that a pawn here cut short."
  chips: "**Chips** laid here in a game."
  detours: "**Detours:** steps a game onto this dot that are not in the roadbook."
  hottest: " Most at {place}: {figure}."
cps: {cp: CP, for_roll: Turns waiting for the roll, in_queue: Turns stuck behind others, lost_by: Drivers who lose it}
roads:
  board: The board
  none: Every road was driven in some game.
  dashed:
    one: "No bot drove **the dashed road**, though it may still lead people astray: {roads}."
    other: "No bot drove **the {count} dashed roads**, though they may still lead people astray: {roads}."
lost:
  entry: Entry
  place: Place
  times: Times
  key: The grey band is the route. The larger and darker a disc, the more often someone got lost there.
replay:
  key: The grey band is the route. Black dots are where a turn ended, and the large disc is where the stage did. A cross is a chip, ringed in its owner's colour.
  winner: "**Seat {seat}** wins the stage. Points: {points}."
  scored: "**Seat {seat}.** Points: {points}."
  stalled: "**Seat {seat}.** The stage never ends."
findings:
  also: "The same goes for: {stages}."
  cp_bottleneck:
    text: On {stage}, the CP at {place} is a bottleneck. Each driver loses {turns} turns there.
    advice: "Move that CP further from the start, so that the field is spread out when it arrives, or set single_die: approach."
  cp_often_lost:
    text: On {stage}, {share} of the drivers lose the CP at {place}.
    advice: "Give that CP a second road, or set chip_on_cp: false. With overshoot: pass, go back to wait."
  dear_hazard:
    text: On {stage}, the hazard at {place} costs each driver {turns} turns.
    advice: Move it away from the dots where drivers queue, or lower dune_turns or blue_turns.
  long_detours:
    text: On {stage}, each driver drives {steps} steps of detour, and the whole stage has only {length}.
    advice: Add a shorter way round {place}, where most chips are laid.
  few_chips:
    text: On {stage}, only {chips} chips are laid in a game, so blockades hardly matter.
    advice: Add side roads that are a few steps longer than the route beside them. forge preview shows what a chip costs each pursuer.
  procession:
    text: "{stage} is a procession: whoever rolls first wins it in {share} of the games."
    advice: "Run forge mend. It lays hazards where a leader who is stuck can be passed, and moves CPs. A change of rules, such as overtaking: free, is the last resort."
  long_stage:
    text: "{stage} takes {times} times as many turns as the other stages."
    advice: Take away one of its CPs, or shorten its route or its detours.
  idle_roads:
    text: "{share} of the board's roads, by length, were never driven: {roads}."
    advice: Lay a stage over them with forge suggest, or remove those that are no tempting wrong turn, and save paper.
