graph:
  game: smash
  start: b  # error: start-not-pit
  pitstop_deck:  # error: too-few-cards
    - {id: gun, effect: slow, count: 3}
    - {id: mate, effect: free_drift, amount: 4}  # warning: ignored-attribute
  breakdown_deck:
    - {id: boom, effect: mine}  # error: wrong-deck
    - {id: puncture, effect: slwo}  # error: bad-value
    - {id: leak, effect: lose_boost, icon: no-such-picture}  # error: unknown-icon
    - {id: leak, effect: none, image: missing.png}  # error: duplicate-id, error: bad-image
  vehicles:
    - {id: kart, armour: 3, card: gunn, amount: 2}  # error: unknown-card
    - {id: bus, armour: 4, card: gun}  # error: missing-attribute
  variants:
    odd: {vehicles: [], lapps: 2}  # error: no-vehicles, error: unknown-option
nodes:
  - {id: a, pos: [0, 0], cost: 1, marks: [pit]}
  - {id: b, pos: [60, 0], cost: 2}
  - {id: c, pos: [120, 0], cost: 1}
  - {id: d, pos: [120, 80], cost: 2}
  - {id: e, pos: [60, 80], cost: 40}  # error: cost-unpayable
  - {id: f, pos: [0, 80], cost: 1}
  - {id: cut, pos: [60, 40], cost: 3, shortcut: true}  # warning: shortcut-saves-nothing
  - {id: stub, pos: [160, 0], cost: 1}  # error: leads-nowhere
  - {id: island, pos: [200, 80], cost: 1}  # error: unreachable
edges:
  - {source: a, target: b}
  - {source: b, target: c}
  - {source: c, target: d}
  - {source: d, target: e}
  - {source: e, target: f}
  - {source: f, target: a}
  - {source: b, target: cut}
  - {source: cut, target: e}
  - {source: c, target: stub}  # error: main-line-forks
  - {source: f, target: nowhere}  # error: unknown-node
