# The eight standard vehicles.
- {id: inflame, armour: 4, start_boosts: 1, origin: original}
- {id: tandem, armour: 4, start_card: free_drift, origin: original}
- {id: sturdy, armour: 4, ignores: target, origin: original}
- {id: shielded, armour: 4, card: energy_shield, amount: 0, origin: original}
- {id: muddy, armour: 3, card: tar_gun, amount: 3, origin: original}
- {id: spitter, armour: 3, card: waste_sprayer, amount: 2, origin: original}
- {id: thirsty, armour: 3, card: turbo_petrol, amount: 2, origin: original}
- {id: steamer, armour: 3, card: propane, amount: 3, origin: original}
