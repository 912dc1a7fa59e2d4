pitstop_deck:
- {id: nitro, name: Velocità, effect: speed, amount: 3, count: 12, image: nitro.png,
  origin: house}
- {id: glue, name: Klebefalle, effect: slow, amount: 2, count: 8, text: Größe zählt;
    immer., icon: tar_gun}
- {id: scout, effect: search, finds: weapon, count: 2}
- {id: late, effect: speed, type: tool, when: after_roll, count: 3}
- {id: wall, effect: shield, amount: 0, count: 2}
- {id: joker, effect: none, text: Tell a joke.}
breakdown_deck:
- {id: puncture, effect: slow, amount: 2, count: 6}
- {id: leak, effect: lose_boost, count: 3}
- {id: target, effect: target, count: 2}
vehicles:
- {id: kart, name: Kart, armour: 3, start_boosts: 1}
- {id: tank, armour: 5, ignores: target}
- {id: gluer, armour: 4, card: glue, amount: 3}
- {id: seeker, armour: 4, start_card: search}
