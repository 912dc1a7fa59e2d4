# {laps}, {hand_limit} and the other rule options are filled in with their noun, from `counts`.
counts:
  laps: {one: 1 lap, other: "{count} laps"}
  cards: {one: 1 card, other: "{count} cards"}
  boosts: {one: 1 boost, other: "{count} boosts"}
  spaces: {one: 1 space, other: "{count} spaces"}
  points: {one: 1 point, other: "{count} points"}
intro:
  story: "Engines roar in the scrapyard! Roll the die, drift round the corners and give your rivals a faceful of trouble. **The first to complete {laps} wins.**"
  key: "Plain text is Fabrizio Gualdoni’s original game. [smash_ruling] *marks a ruling*, where the original is silent, and [smash_house] *marks house content*, which this edition adds."
  options: Rule options in this kit
  changed: These differ from the original. The rules and cards in this kit already follow them.
rulings: "Rulings: for when it comes up"
boxes: {example: "Example: {topic}", variant: "Variant: {name}"}
kit:
  title: What is in the kit
  tiles: {one: 1 track tile, other: "{count} track tiles"}
  board: 1 board
  pitstop: {one: 1 pit-stop card, other: "{count} pit-stop cards"}
  breakdown: {one: 1 breakdown card, other: "{count} breakdown cards"}
  vehicle: {one: 1 vehicle card, other: "{count} vehicle cards"}
  drivers: "{count} driver sheets"
  cars: "{count} cars"
  boost: "{count} boosts"
  mine: "{count} mines"
  turret: "{count} turrets"
  radiation: "{count} radiation tokens"
  flag: "{count} start flags"
  lap: "{count} lap counters"
  ramp: 1 ramp / no entry
  grid: 1 starting grid
  first: 1 first-player marker
  pending: "{count} next-move markers"
  aids: An aid for each player
  supply: You also need two six-sided dice, or one for each player. Coloured cubes can stand in for the paper cars.
setup:
  title: Setting up
  tiles: "**Lay the track.** For “{circuit}”, join tiles **{tiles}** as in the picture, so that the arrows run one way round. Put the two flags beside the yellow pit stop on **{start}**: it is start and finish."
  board: "**Lay out the board.** The yellow pit stop with the flag is start and finish. Put the two flags beside it."
  landing: The dead end is open, so put the **ramp** token on its **landing space**, as in the picture.
  no_entry: Put the **no-entry** token at the **mouth of the dead end**.
  drivers: "**Take a driver sheet**, the car and lap counter with its number, and an aid. Put the car on the start and the counter on lap 1."
  grid: "If the start is crowded, lay the starting grid beside it: it counts as part of that space."
  first: "**Roll a die.** The highest starts; ties roll again. Play goes clockwise for the whole race."
  marker: Whoever starts keeps the first-player marker.
  vehicles: >-
    **Shuffle the vehicle cards**, and draw one each in playing order. Turn yours up and take anything that it gives you.
    Otherwise you start with no boosts.
  decks: "**Shuffle the other decks** and put them face down, with the tokens nearby."
  tokens: "**Put the tokens** where everyone can reach them."
  deal: "Deal **{starting_hand}** from the pit-stop deck to each player, to keep secret."
  start_card: "[smash_ruling] *A vehicle’s own starting card comes out of the deck before the deal.*"
turn:
  title: Your turn
  order: "A turn has three steps: **move**, **attack**, **end your turn**."
  no_attack: "In your turn you **move**, and then **end your turn**."
  cards: "You may play up to **{cards_per_turn}** in the whole turn. The band under each card’s picture says when. Played cards go face up on the discard pile."
  limits: "You hold at most [smash_boost] **{boost_limit}** and [smash_card] **{hand_limit}**. [smash_ruling] *What goes over a limit is not taken.*"
  boost_limit: "You hold at most [smash_boost] **{boost_limit}**. [smash_ruling] *What goes over the limit is not taken.*"
move:
  title: Move
  drift: "**Decide whether to drift.** A drift costs [smash_boost] **{drift_cost}** and lets you roll two dice instead of one."
  free_drift: "**Decide whether to drift.** A drift is free and lets you roll two dice instead of one."
  before: Now is the time for cards marked “Before you roll”.
  roll: "**Roll** [smash_die] one die, or two for a drift."
  fuel: "Then play any [smash_fuel] fuel cards. [smash_ruling] *You see the roll first.*"
  count: "**Count your points:** the dice, plus **1 for each boost** that you hold. [smash_ruling] *The boosts are not used up.*"
  spend: "**Count your points:** the dice, plus **1 for each boost** that you now choose to give up."
  changes: Add your fuel, and any plus or minus that a card has put on this move. The sum is never below 0.
  drive: "**Drive** the way that the arrows point. The number on a space is the cost of **entering** it. Pay for space after space while your points last; the rest are lost. [smash_ruling] *You cannot stop early. Cars share spaces and pass freely.*"
  pit: "**Collect** [smash_boost] 1 boost and [smash_card] 2 pit-stop cards for each yellow pit stop that you enter, even in passing. You may play them this turn."
  bare_pit: "**Collect** [smash_boost] 1 boost for each yellow pit stop that you enter, even in passing."
  stuck: >-
    **Stuck?** If you could not enter a single space, draw a [smash_breakdown] breakdown card and do what it says. Then
    discard it, unless it is permanent.
  no_breakdown: "**Stuck?** If you cannot pay for the next space, you stay where you are."
  markers: "**Keeping track.** Your boosts lie on your driver sheet. If a card changes a car’s **next move**, put markers worth that much on its driver’s portrait, and give them back when you count that move’s points."
  rulings:
    gains: Nothing that you collect on the way makes the move under way longer.
    paid: Boosts paid for a drift no longer count for that move.
    pending: Changes to your next move add up, and are used up by it even if you do not move.
    empty: When you must draw from an empty deck, shuffle its discards into a new one. With no discards you draw nothing.
    discard: You may play a card to no effect. There is no other way to get rid of one by choice.
    tokens: A card that needs a token when none is left cannot be played. As a breakdown it is just discarded.
spaces:
  title: Special spaces
  pit: "Each time you enter it, take 1 boost and 2 pit-stop cards. The start pays too, from the end of lap 1."
  bare_pit: "Each time you enter it, take 1 boost. The start pays too, from the end of lap 1."
  accelerator: If your move begins here, you may drift for free.
  no_turbo: If your move begins here, boosts add no points. You can still pay for a drift.
  turret: "If you end your turn here, lose 1 boost for each turret. [smash_ruling] *That includes the turn when you arrive.*"
  shortcut_name: Shortcut
  shortcut: "Where an arrow crosses the edge of the main road, you may follow it into the side road. [smash_ruling] *You need the points for its first space. You never have to take it, even if that leaves you stuck.*"
  dead_end_name: Dead end
  dead_end: >-
    The no-entry token at its mouth closes it. If it is open, its last space leads to the landing space, where the ramp
    token lies. [smash_ruling] *That space has its usual cost. A jump over the start counts the lap.*
attack:
  title: Attack
  any: "From your second turn on, you may play [smash_weapon] weapons after you move, on any rivals. [smash_ruling] *Distance does not matter.*"
  near: "From your second turn on, you may play [smash_weapon] weapons after you move, on rivals up to **{weapon_range}** ahead or behind. Laps do not count."
  hit: >-
    Roll a die for each weapon. **You hit if you roll the rival’s** [smash_armour] **armour or more**; then do what the
    card says. [smash_ruling] *Each weapon has its own rival, and is settled before the next. One that misses is spent.
    You may attack after a breakdown too.*
  shield: "**Shields** are played on a rival’s turn and use up boosts. [smash_house] *A shield cancels a hit after the roll, and counts toward nobody’s cards for the turn.*"
  lay_mine: "**Mines** go on a space that you entered this turn, which may be the one that you stand on. That space costs **{mine_cost}** until a car enters it, which removes the mine. [smash_ruling] *A mine counts as a weapon and needs no roll.*"
  knock: "**Knocked back?** Count spaces, not points. If you land on a pit stop, collect from it. If you land on a mine, remove it."
  rulings:
    mine: Your own mine costs you as much as anyone. A space takes one mine and keeps its marks. If you entered no space, you lay none.
    knock: Of a knock-back, only the space where it ends counts. Go back along the main road where roads merge, and along the shortcut while you are on one.
    start: Knocked back onto the start, you keep your lap; beyond it, you lose the lap again. On lap 1 you stop at the start, which pays nothing.
    steal: A rival loses stolen boosts even if you have no room for them.
    joined: One roll serves all of a weapon’s effects, in the order printed. After a miss or a shield, none of them happens.
    leader: The leading rival is the one with the cheapest way to the finish, you aside. Of several, choose one.
    all: Against every rival, roll for one after another, clockwise. A shield protects only its owner.
end:
  title: End your turn
  text: "Lose 1 boost for each [smash_turret] turret on your space. Then the player on your left takes a turn."
  plain: The player on your left takes a turn.
win:
  title: Winning
  laps: Each time you reach or pass the start, move your lap counter on.
  at_once: "**The first car to complete {laps} wins.** [smash_ruling] *It does so on entering the start space, and the race ends at once.*"
  round: "When a car completes **{laps}**, play on until everyone has had as many turns as the player who started. Finished cars are out of play. **All who finish share the win.**"
  places: "[smash_ruling] *The others rank by their cheapest way to the finish, at printed costs. Ties are shared.*"
examples:
  move_topic: a move
  drift_topic: a drift
  attack_topic: an attack
  ramp_topic: counting the ramp
  roll: "{first} rolls a **{roll}**."
  fuel: "She plays **{card}** for **+{amount}**."
  held: "She holds {boosts}: **+{amount}**."
  spent: "She gives up {boosts}: **+{amount}**."
  paid: "{first} pays her {drift_cost} to drift, and rolls **{roll}** and **{other}**."
  free: "{first} drifts for free, and rolls **{roll}** and **{other}**."
  total: "That makes **{points}**."
  drives: "She enters {spaces} for {costs}."
  rest: "The next space costs {cost} and she has {left} left, so she stops."
  exact: That uses all her points.
  stuck: The next space costs {cost}, so she is stuck.
  pit: On the way she collects from the pit stop.
  where: "She starts at the left, on tile {tile} of “{circuit}”. Below each space: the points left."
  left: "She starts at the left. Below each space: the points left."
  attack: "{first} plays **{card}** on {second}, whose **{vehicle}** has armour **{armour}**. She rolls a **{armour}**: a hit! A {less} or lower would have missed."
  ramp: "On “{circuit}” the main road after the fork costs {costs}. The ramp token goes on the last of these spaces."
  sums: "Below each space: the sum so far."
circuits:
  title: Circuits
  intro: "Each diagram shows the tiles, the [smash_flag] start and the way to drive. Six tiles suit two players, and four a full table. [smash_house] *The tiles and circuits are house designs.*"
  facts: "Tiles {tiles}. Start on {start}. A lap is {spaces} and costs {points}."
  board: "A lap is {spaces} and costs {points}."
  landing: "[smash_ramp] The ramp token marks the landing."
  no_entry: "[smash_no_entry] The dead end is closed."
  own: Lay a circuit of your own
  four: "**Choose tiles.** Four corners that turn the same way make a ring. The corners are {corners}."
  six: "For six tiles lay corner, corner, straight, and the same again. The straights are {straights}."
  join: "**Join them.** Turn each tile so that the arrows lead off one tile and onto the next, until the ring closes."
  start: "**Pick any pit stop** on the main road as start and finish, and give it the flags."
  dead_end: "**If there is a dead end**, agree to close it, with the no-entry token at its mouth, or to open it, with the ramp token on the landing space."
  ramp_title: The ramp
  count: "The ramp lands **{ramp} points** ahead, rounded up. [smash_ruling] *Add up the costs along the main road after the fork. The first space where the sum reaches {ramp} is the landing space for the whole race, and gets the ramp token. A jump over the start counts the lap and can win the race, but spaces that you jump give nothing.*"
cards:
  title: The cards
  key: "[smash_original] is a card of the original game, and [smash_house] a house card, or an original name with a house effect. How many there are of each is a house choice."
  pitstop: Pit-stop cards
  breakdown: Breakdown cards
  vehicles: Vehicles
  card: Card
  when: When
  effect: Effect
  armour: Armour
  ability: Ability
  permanent: "A permanent breakdown leaves the deck for good once it takes effect. Radiation on a no-turbo space, or a third turret on one space, is just discarded. [smash_ruling] *A printed turret counts. Armour drops by 1 each time. A breakdown that your vehicle ignores is discarded.*"
  rulings:
    leaves: A card leaves your hand before it draws or searches, and reaches the discards after its effect.
    search: A search looks only in the deck, and may find nothing.
    set_die: Two cards that set a die set both dice of a drift.
    after: A card marked “After your movement roll” or “Before or after you roll” can be played until your turn ends.
variants:
  title: Variants
  intro: Agree on a variant before the race. It overrides these rules and what the cards say.
  in_force: This kit is printed with this variant.
  same: It changes nothing.
  vehicle: "**{name}** has [smash_armour] armour **{armour}**."
  without: "Leave out: {names}."
options:
  laps: A race is **{laps}**.
  hand_limit: You hold at most **{hand_limit}**.
  starting_hand: Each player is dealt **{starting_hand}**.
  cards_per_turn: You play at most **{cards_per_turn}** a turn.
  boost_limit: You hold at most **{boost_limit}**.
  drift_cost: A drift costs **{drift_cost}**.
  mine_cost: A space with a mine costs **{mine_cost}**.
  weapons_per_turn:
    "on": "Of the cards that you play in a turn, weapons are limited to **{weapons_per_turn}**."
    "off": "**Any or all** of the cards that you play in a turn may be weapons."
  weapon_range:
    "on": Weapons reach **{weapon_range}** ahead or behind. Mines are not affected.
    "off": Weapons reach **any distance**.
  spend_boosts:
    "on": After the roll you choose how many boosts give their +1. **Those are used up.**
    "off": Each boost gives +1 and is **not used up**.
  finish_round:
    "on": "**The last round is played out.** All who finish share the win."
    "off": The race **ends at once** when a car finishes.
aid:
  title: Player aid
  drift: "**Drift?** Pay [smash_boost] {drift_cost} for two dice."
  free_drift: "**Drift?** Two dice are free."
  roll: "**Roll**, then play [smash_fuel] fuel."
  bare_roll: "**Roll.**"
  count: "**Points** = dice + boosts held ± cards."
  spend: "**Points** = dice + boosts given up ± cards."
  drive: "**Drive**, paying for each space that you enter."
  stuck: "**No space entered?** Draw a [smash_breakdown] breakdown."
  shoot: "**Attack** with [smash_weapon] weapons, from your second turn. Roll [smash_armour] armour or more."
  near: "Range: {weapon_range}."
  weapons: "At most {weapons_per_turn} a turn."
  end: "**End:** lose 1 boost for each [smash_turret] here."
  most: "Play up to **{cards_per_turn}** a turn. Hold up to **{hand_limit}** and **{boost_limit}**."
  most_boosts: "Hold up to **{boost_limit}**."
  goal: "Be the first to complete **{laps}**."
  pit: "**Pit stop:** take 1 boost and 2 cards, even in passing."
  bare_pit: "**Pit stop:** take 1 boost, even in passing."
  accelerator: "**Accelerator:** begin your move here, and you may drift for free."
  no_turbo: "**No turbo:** begin your move here, and boosts add no points."
  turret: "**Turret:** end your turn here, and you lose 1 boost for each."
  shortcut: "**Shortcut:** you may turn off at the fork, if you can pay for its first space."
  ramp: "**Ramp:** an open dead end leads to the space with this token."
  mine: "**Mine:** its space costs {mine_cost}, until a car enters it."
  pending: "**Next move:** count these markers into your points, then give them back."
