# The standard breakdown deck: 24 cards. All counts are house.
- {id: target, effect: target, count: 4, origin: original}
- {id: radioactive_zone, effect: radiation, count: 3, origin: original}
- {id: turret, effect: turret, count: 3, origin: original}
- {id: flat_tyre, effect: slow, amount: 1, count: 3, origin: house}
- {id: leak, effect: lose_boost, amount: 1, count: 3, origin: house}
- {id: lost_cargo, effect: discard, amount: 1, count: 3, origin: house}
- {id: spin, effect: knock_back, amount: 1, count: 2, origin: house}
- {id: false_alarm, effect: none, count: 2, origin: house}
- {id: push_start, effect: speed, amount: 2, count: 1, origin: house}
