names:
  tar_gun: Tar Gun
  waste_sprayer: Waste Sprayer
  anti_tank_mine: Anti-tank Mine
  rocket: Rocket
  harpoon: Harpoon
  siphon: Siphon
  turbo_petrol: Turbo Petrol
  propane: Propane
  nitro: Nitro
  co_driver: Co-driver
  full_throttle: Full Throttle
  support_pack: Support Pack
  gunsight: Gunsight
  energy_shield: Energy Shield
  toolbox: Toolbox
  ammunition: Ammunition
  fuel_pump: Fuel Pump
  recycler: Recycler
  target: Target
  radioactive_zone: Radioactive Zone
  turret: Turret
  flat_tyre: Flat Tyre
  leak: Leak
  lost_cargo: Lost Cargo
  spin: Spin
  false_alarm: False Alarm
  push_start: Push Start
vehicles:
  inflame: Inflame
  tandem: Tandem
  sturdy: Sturdy
  shielded: Shielded
  muddy: Muddy
  spitter: Spitter
  thirsty: Thirsty
  steamer: Steamer
drivers: {1: Roxy Rivet, 2: Old Gasket, 3: Sprocket, 4: Doctor Smog, 5: Granny Nitro, 6: Bumper, 7: Pip Piston, 8: Olaf Axle}
types: {weapon: Weapon, fuel: Fuel, tool: Tool, breakdown: Breakdown, vehicle: Vehicle}
backs: {pitstop: Pit stop, breakdown: Breakdown, vehicle: Vehicle}
origins: {original: original, house: house, house_effect: house effect}
when:
  before_roll: Before you roll
  movement: After rolling, before moving
  after_roll: After your movement roll
  before_or_after: Before or after you roll
  attack: When you attack
  rivals_turn: On a rival’s turn
  at_once: At once
  permanent: At once · permanent
armour: "Hit on a roll of {armour} or more"
reach:
  any: Attack any rival.
  near:
    one: Attack a rival up to 1 space away.
    other: Attack a rival up to {count} spaces away.
  leader: Attack the **leading rival**.
  leader_near:
    one: Attack the **leading rival**, if up to 1 space away.
    other: Attack the **leading rival**, if up to {count} spaces away.
  all: Roll against **each rival**.
  all_near:
    one: Roll against **each rival** up to 1 space away.
    other: Roll against **each rival** up to {count} spaces away.
hit: "**Hit:**"
each_hit: "**Each hit:**"
on_hit:
  slow:
    one: Their next move loses **1 point**.
    other: Their next move loses **{count} points**.
  knock_back:
    one: They go [smash_knock] **back 1 space**.
    other: They go [smash_knock] **back {count} spaces**.
  steal_boost:
    one: Take [smash_boost] **1 boost** from them.
    other: Take up to [smash_boost] **{count} boosts** from them.
  lose_boost:
    one: They lose [smash_boost] **1 boost**.
    other: They lose up to [smash_boost] **{count} boosts**.
  discard:
    one: They discard [smash_card] **1 card** of their choice.
    other: They discard [smash_card] **{count} cards** of their choice.
  mine: Put a [smash_mine] **mine** on a space that you entered this turn.
pitstop:
  slow:
    one: "**Hit:** their next move loses **1 point**."
    other: "**Hit:** their next move loses **{count} points**."
  knock_back:
    one: "**Hit:** they go [smash_knock] **back 1 space**."
    other: "**Hit:** they go [smash_knock] **back {count} spaces**."
  steal_boost:
    one: "**Hit:** take [smash_boost] **1 boost** from them."
    other: "**Hit:** take up to [smash_boost] **{count} boosts** from them."
  mine: Put a [smash_mine] **mine** on a space that you entered this turn. It costs **{mine_cost}** until a car enters it. No roll is needed.
  speed:
    one: Add **1 point** to this move.
    other: Add **{count} points** to this move.
  late_speed:
    one: Add **1 point** to this move or, if you have moved, to your next.
    other: Add **{count} points** to this move or, if you have moved, to your next.
  free_drift: "**Drift for free** this turn: roll [smash_die][smash_die] two dice and add them."
  set_die: Set one of your [smash_die] movement dice to **{count}** instead of rolling it.
  draw:
    one: Draw [smash_card] **1 pit-stop card**.
    other: Draw [smash_card] **{count} pit-stop cards**.
  aim: Play it before you attack. Add **{count}** to each [smash_attack] attack roll for the rest of this turn.
  joined_aim: Add **{count}** to each [smash_attack] attack roll for the rest of this turn.
  shield:
    one: When you are hit, pay [smash_boost] **1 boost** to **cancel the hit**.
    other: When you are hit, pay [smash_boost] **{count} boosts** to **cancel the hit**.
  free_shield: When you are hit, **cancel the hit** for free.
  search:
    weapon: Search the deck for a [smash_weapon] **weapon** and take it. Then shuffle the deck.
    fuel: Search the deck for a [smash_fuel] **fuel card** and take it. Then shuffle the deck.
    tool: Search the deck for a [smash_tool] **tool** and take it. Then shuffle the deck.
  recycle: Take [smash_card] **any other card** from the pit-stop discards.
  none: Nothing happens.
breakdown:
  target: Keep this card by your vehicle. Your [smash_armour] **armour is 1 lower**, but never below 2.
  radiation: Put a [smash_no_turbo] **radiation token** on your space. Boosts add nothing to a move that begins there.
  turret: Put a [smash_turret] **turret** on your space (two at most). Whoever ends a turn there loses [smash_boost] 1 boost for each.
  slow:
    one: Your next move loses **1 point**.
    other: Your next move loses **{count} points**.
  lose_boost:
    one: Lose [smash_boost] **1 boost**, if you have one.
    other: Lose [smash_boost] **{count} boosts**, or as many as you have.
  discard:
    one: Discard [smash_card] **1 card** of your choice.
    other: Discard [smash_card] **{count} cards** of your choice.
  knock_back:
    one: Go [smash_knock] **back 1 space**.
    other: Go [smash_knock] **back {count} spaces**.
  speed:
    one: Add **1 point** to your next move.
    other: Add **{count} points** to your next move.
  none: Phew! Nothing happens.
ability:
  start_boosts:
    one: You start with [smash_boost] **1 boost**.
    other: You start with [smash_boost] **{count} boosts**.
  start_card: "You start with an extra [smash_card] card: **{card}**."
  ignores: You ignore the [smash_breakdown] breakdown **{card}**. Just discard it.
  slow: Your **{card}** slows by **{amount}** instead of {usual}.
  speed: Your **{card}** adds **{amount}** instead of {usual}.
  shield: Your **{card}** costs [smash_boost] **{amount}** instead of {usual}.
  free_shield: Your **{card}** costs [smash_boost] **no boost**.
  first_amount: The first effect of your **{card}** counts **{amount}** instead of {usual}.
  amount: Your **{card}** counts **{amount}** instead of {usual}.
  none: No special ability.
