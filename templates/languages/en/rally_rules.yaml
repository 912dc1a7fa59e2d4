# The rulebook. What each rule option says is in rally_options.yaml.
title: Rules
read_first: Read these first.
rulings: Our rulings, where the original is silent
where: Stage {stage}, dot {position}.

opening:
  setting: A desert rally for 2 to 8 drivers.
  idea: >-
    **{setting}** The board is a web of roads, and it does not tell you which ones to take.
    Like a real rally crew, you find the route with a **roadbook**, and collect a stamp at each **checkpoint (CP)**
    on the way.
  aim:
    one: When someone reaches the finish, you get points for being behind and for CPs that you missed. **The fewest points win.**
    other: >-
      When someone reaches a stage’s finish, you get points for being behind and for CPs that you missed.
      After {count} stages, **the fewest points win.**
  key: >-
    Plain text gives the original rules of Rallye Raid, a German game that comes without a map: this board is our own.
    The boxes headed **Our rulings** settle what the original leaves open. The number of drivers is a ruling too.
  options: This kit’s rule options
  unusual: "A star [rally_option] in the rules marks what differs from the standard game."
  option: "{name}: **{setting}**."

first_game:
  title: Your first game
  advice: >-
    Drive the first stage together, and say each turning aloud before anyone moves. One stage alone makes a short game.
    With children, let every move end at the next row of the roadbook: that is the original’s easier game.

setup:
  title: Setting up
  board: >-
    Lay out the **board**, with north at the top. Put the **marshal’s sheet** beside it, face down: it shows the
    routes. You also need two dice and pencils.
  hourglasses: Keep the **hourglasses** [rally_wait] within reach.
  hand_out: Each driver takes a **roadbook**, an **aid**, a **Bordkarte** (the score card) and the **two pawns** with its number.
  chips:
    one: Take your **blockade chip** as well.
    other: Take your **{count} blockade chips** as well.
  start: >-
    Open the roadbook at **stage {stage}**. Its first row names the square of the board where that stage’s start sign
    [rally_flag] stands. Put one pawn on the dot that the sign points to, and the other on that first row.
  first: Everyone rolls the dice. **The highest roll starts** (ties roll again), and play goes clockwise.
  order: Hand out the **turn order** markers to match.

reading:
  title: Finding the way
  idea: >-
    Roads are made of **dots**, and from one dot to the next is one step. Stay on your road until you reach a
    **junction**, where three or more roads meet. There the roadbook tells you which one to take. Each of its rows is
    an **entry**. Read them from top to bottom.
  row: An entry of stage {stage}, as your roadbook shows it.
  place: The same place on the board.
  parts:
    total: "**Total.** This entry is on dot {total}, counted from the start."
    partial: "**Partial.** The dots since the entry before: here {partial}. A pink box warns you of two entries close together."
    to_go: "**To go.** The dots left to the finish: here {to_go}. You need this for scoring."
    tulip: >-
      **The tulip** shows the place as you see it from the driver’s seat. **You always come in from the bottom** and
      leave along the arrow. Roads that end in a bar are not yours. Landmarks stand on their true side. It helps to turn the
      roadbook until the tulip lies like the roads on the board.
    cap: >-
      **{cap}** is the compass heading from this dot to the next: 0° is the top of the board, 90° the right, 180° the
      bottom and 270° the left. Here you leave at {heading}°.
    signs: >-
      **Signs and notes**, and the hazards before the next entry. **+3** would mean three dots on. The foot of the
      page says how many turns [rally_wait] each hazard costs, and the roadbook’s lexicon explains every sign.
  habit: >-
    **Keep your second pawn on the last entry that you reached.** The partial of the row below it says how many dots
    lie between that entry and the next. If a junction comes too early or too late, you have taken a wrong turn.
  entries: >-
    There is an entry at the start, at every junction and CP, and at the finish. Where one road bridges another,
    you cannot turn.

start:
  title: "Example: setting off"
  story:
    one: Stage {stage} starts in square **{square}**. Take the road that leaves at **{heading}°**. The next entry is on its very first dot. The small arrow in the tulip points north.
    other: Stage {stage} starts in square **{square}**. Take the road that leaves at **{heading}°**, and follow it for {count} dots to the next entry. The small arrow in the tulip points north.

lost:
  title: Getting lost
  rule: >-
    **Lost?** A driver who loses the way **goes back to the last CP safely reached**. If you disagree about the route, one of
    you looks at the marshal’s sheet.
  ruling: >-
    Going back when you are lost takes your turn. With no CP stamped yet, go to the start. If that dot is taken or cut off by a chip,
    take the nearest free dot of the route before it from which the finish can be reached; if there is none, stay.
    A hazard there costs nothing.

turn:
  title: Your turn
  idea: >-
    Some dots are **hazards**: the dunes [rally_dune], and the blue signs for a puncture [rally_wheel], a repair
    [rally_spanner] and refuelling [rally_fuel]. On your turn, go through these steps.
  miss: "**Missing a turn?** If you hold an hourglass [rally_wait], put one back. That is your whole turn."
  roll: "**Roll both dice** and move their sum along the route, counting dot by dot."
  cp: >-
    **Stop at the next CP.** You need an **exact roll**: one die, or the sum of both, must take you right onto it. Once
    you stand there, tick it on your Bordkarte: it is stamped.
  traffic: "**Mind the traffic.**"
  blocked: Any other pawn ends your move on the dot before it.
  taken: If your last dot is taken, stop on the nearest free dot before it, even if that means not moving.
  hazards: "**Landed on a hazard?**"
  take: Take an hourglass for each.
  passing: Driving over a hazard is free, and you pay only once for a stay.
  chip: "**Lay a blockade chip**, if you have one left and want to."
  rulings:
    must_hit: If a die hits the CP, you must use it.
    finish: The finish needs no exact roll.
    start: The start holds any number of pawns, and never blocks anyone. Those that find no room wait beside it.
    other_cps: The CPs of other stages are ordinary dots.
    approach_first: You drive past a CP only if neither die falls short of it.
    pass: A CP is lost only if your move, after traffic, ends beyond it.
    stop_and_pass: A CP is an entry, so a sum that would overshoot it stops on it and stamps it.
    entries: Every dot with an entry in this stage ends your move, from any direction. Other junctions do not.

exact:
  title: "Example: an exact roll"
  story: Driver 1 is **{distance} dots** from the next CP. What do these rolls do?
  sum: The sum is {sum}. **Move onto the CP** and stamp it.
  die: One die shows {distance}. **Move onto the CP** and stamp it.
  short: The sum, {sum}, falls short. **Move {sum} dots.**
  wait: The sum, {sum}, is too high and no die hits. **Stay.**
  pass: The sum, {sum}, is too high and no die hits. **Drive past**, and lose the CP.
  stop: The sum, {sum}, is too high, but a CP is an entry. **Stop on it** and stamp it.
  approach: The sum, {sum}, is too high. **Move {higher} dots** with the higher die.

traffic:
  title: "Example: traffic"
  hazards: >-
    Driver 1 rolls {sum}. Driver 2 stands on a hazard and can be passed; that dot counts as a step. Driver 3 stands on
    an ordinary dot and blocks the road. So driver 1 moves only **{move} dots**.
  free: >-
    Driver 1 rolls {sum}, passes drivers 2 and 3, and moves all **{move} dots**. The dots that they stand on count as steps.

blockades:
  title: Blockades and detours
  variant_only: This chapter is for the variants that have them.
  lay: >-
    **Lay a chip** on the route between you and your nearest pursuer, and tick it on your Bordkarte. It stays there
    until the stage ends.
  way_round: The chip must leave those behind you **a way round**, however long.
  detour: >-
    They must take a **detour**: they still try for every CP, and return to the route as quickly as they can. Hazards
    count on a detour too.
  rulings:
    when: Lay it at the end of your turn, whether you moved or not, but not if you missed the turn or have finished.
    pursuer: >-
      Your nearest pursuer is the rival with the next larger gap (see the scoring). The last driver has none, and
      cannot lay a chip.
    between: The chip’s dot must be nearer the finish than that rival, and further from it than you.
    where: >-
      The chip closes its dot for everyone. That dot must be free, and not the start or finish. With all chips lying,
      every pawn must still have a way to the finish.
    shortest: >-
      Your goal is the next CP, or else the finish. Take the way there with the **fewest steps off the route**. Only a
      step from one dot of the route to the next is on it, so **driving back along the route counts as off it**. If ways
      are level, take the one with the fewest steps in all, and then choose. You may turn round.
    rejoined: A detour that touches the route has rejoined it there.
    crossing: >-
      Where the route crosses itself, you may rejoin it at either pass, whichever gives the better way, or else the
      earlier. Changing from one pass to the other is a step off the route.
    goal: >-
      A CP under a chip, or cut off by chips, is lost: head for the next. Only the CP that you are heading for counts;
      passing a later one, or the finish, does nothing. If you already stand on your new goal, your next turn reaches
      it, whatever you roll.
    oncoming: A pawn that is coming towards you, bound for the dot that you arrive from, does not block you. You may pass it, or share its dot.

blockade:
  title: "Example: a blockade"
  laid: On stage {stage}, driver 1 has reached dot {leader}, and driver 2 is on dot {pursuer}. Driver 1 lays a chip between them, on **dot {chip}**.
  driven: >-
    Driver 2 has to leave the route at dot {leaves}, and is back on course at dot {returns}. The steps between the two
    come to **{driven} in place of {direct}**.
  longer: {one: The detour costs **one step** more., other: "The detour costs **{count} steps** more."}
  level: "The detour is no longer than the route: look at the side roads before you lay a chip."
  shorter:
    one: "That is a gift of **one step**: look at the side roads before you lay a chip."
    other: "That is a gift of **{count} steps**: look at the side roads before you lay a chip."
  lost:
    one: Driver 2 also loses a CP, for a penalty of {points}.
    other: Driver 2 also loses {count} CPs, for a penalty of {points}.
  caption: The broad band is the route. The arrows show the detour.
  nowhere: This board’s stages leave hardly any way round, so you will seldom be able to lay a chip.

scoring:
  title: The end of a stage
  write: "Then everyone fills in their Bordkarte:"
  gap: >-
    **Gap:** the route’s dots from your pawn to the finish. Take the figure beside the flag [rally_chequered] in the last
    entry at or behind your pawn, less the dots that you stand beyond it.
  penalty: "**CP penalty**, for the CPs that you have not stamped."
  points: "**Points:** gap and penalty together. Add them to your **total**. The lowest total has **rank** 1."
  next: "**The next stage.** All pawns move to its start, and everyone turns to it in the roadbook."
  chips_back: Chips go back to their owners.
  order:
    winner_first: The others follow by their points for the stage just played, fewest first.
    winner_last: The others go by their points for the stage just played, most first.
  markers: Hand out the turn order markers anew. Play follows them, and not the seats.
  winner: "**After the last stage, the driver with the fewest points in total wins the rally.**"
  rulings:
    winner_pays: The stage winner pays for lost CPs like anyone else.
    detour_gap: >-
      On any dot of the route, even while driving back, your gap is that dot’s distance to go. Off the route, count the
      steps along your detour to the **first dot of the route that it touches**, and add that dot’s distance to go.
    lapse: "Turns that you still had to miss are forgotten: put your hourglasses back."
    ties: Drivers level on points keep the order of the stage just played. A tie for the win is shared.
    ties_reversed: The whole order is then reversed, ties included.

tally:
  title: "Example: scoring"
  story: Stage {stage} ends on dot {length}, and driver 1 has just got there.
  driver: Driver
  position: Stands on
  unstamped: CPs still ahead
  finish: the finish
  dot: dot {position}
  gap: "{length} − {position} = {gap}"
  points: "{gap} + {penalty} = **{points}**"

variants:
  title: Variants
  idea: Agree on a variant before you start. What it says replaces the rule above, and any figure on the other sheets.
  spare_chips: Use coins for the extra chips.
  easier: The original’s easier game
  in_force: The rules above already follow this variant.

aid:
  title: Player aid
  miss: "**Holding a** [rally_wait]**?** Put one back, and pass."
  roll: "**Roll two dice.** Move their sum."
  entry: Stop at the first entry.
  hit: "**CP:** hit it with one die or the sum."
  hit_or:
    wait: If you would overshoot, stay.
    pass: If you overshoot, it is lost.
    stop: A higher roll stops on it too.
  approach_or:
    wait: Too high? Move the higher die that falls short, or stay.
    pass: Too high? Move the higher die that falls short, or lose the CP.
    stop: Too high? Move the higher die that falls short, or stop on the CP.
  traffic:
    hazards: "**Overtake** only a pawn on a hazard. Stop behind any other."
    free: "**Overtake** anywhere, but end on a free dot."
  hazards: "**Hazard:** take {dune} [rally_wait] on [rally_dune], and {blue} [rally_wait] on a blue sign."
  lay: "**Chip:** lay it between you and your nearest pursuer. Leave a way round."
  lay_off_cps: "**Chip:** lay it between you and your nearest pursuer, not on a CP. Leave a way round."
  detour: "**Detour:** fewest steps off the route. Driving back counts as off it."
  go_back: "**Lost?** Go back to your last CP."
  points:
    charged: "**Points:** dots to go, plus {penalty} for each CP not stamped. Fewest wins."
    free: "**Points:** dots to go, plus {penalty} for each CP lost. Fewest wins."
