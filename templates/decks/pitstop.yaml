# The standard pit-stop deck: 55 cards. All counts are house.
# origin: `original` is Fabrizio Gualdoni's, `house` is ours, and `house effect` is his name with our effect.
# Each language names these cards by their ids, and writes their text from the effect and the amount.
- {id: tar_gun, effect: slow, amount: 2, count: 4, origin: original}
- {id: waste_sprayer, effect: slow, amount: 1, count: 5, origin: original}
- {id: anti_tank_mine, effect: mine, count: 3, origin: original}
- {id: rocket, effect: knock_back, amount: 1, count: 4, origin: house}
- {id: harpoon, effect: knock_back, amount: 2, count: 2, origin: house}
- {id: siphon, effect: steal_boost, amount: 1, count: 2, origin: house}
- {id: turbo_petrol, effect: speed, amount: 1, count: 8, origin: original}
- {id: propane, effect: speed, amount: 2, count: 6, origin: original}
- {id: nitro, effect: speed, amount: 3, count: 2, origin: house}
- {id: co_driver, effect: free_drift, count: 4, origin: original}
- {id: full_throttle, effect: set_die, amount: 6, count: 2, origin: house effect}
- {id: support_pack, effect: draw, amount: 2, count: 2, origin: house effect}
- {id: gunsight, effect: aim, amount: 2, count: 3, origin: house effect}
- {id: energy_shield, effect: shield, amount: 1, count: 4, origin: house effect}
- {id: toolbox, effect: search, finds: tool, count: 1, origin: original}
- {id: ammunition, effect: search, finds: weapon, count: 1, origin: original}
- {id: fuel_pump, effect: search, finds: fuel, count: 1, origin: original}
- {id: recycler, effect: recycle, count: 1, origin: original}
