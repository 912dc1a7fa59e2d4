# All that is hard to print: a junction of nine roads, a narrow fork, close entries, many hazards and long words.
graph:
  game: rally
  name: R&D <b>Rally</b> across the **Great** Salt [desert] {name}
  rules: {cp_penalty: 12, dune_turns: 0, blue_turns: 10, chips: 3}
  variants:
    R&D <b: {overtaking: free, chips: 0}
  stages:
    - name: R&D <b, or the long way from Ouarzazate to Ταμανρασέτ
      route: [home, hub, east, near, fork, bend, left, end]
      cps: [near, left]
      notes:
        hub: Geschwindigkeitsbegrenzungsschild beachten
        east: R&D <b
        bend: >-
          The road swings left here between two low hills, and after rain the hollow beyond them holds water for weeks,
          so walk it first
    - route: [end, right, fork, near, east, hub, s3]
nodes:
  - {id: home, pos: [-300, 0], label: Tamanrasset International Airfield, landmark: Lighthouse, danger: 2}
  - {id: hub, pos: [0, 0], landmark: camel, hazard: fuel, danger: 3}
  - {id: s1, pos: [-61, 51]}
  - {id: s2, pos: [-14, 79]}
  - {id: s3, pos: [40, 69]}
  - {id: s4, pos: [69, 40]}
  - {id: s5, pos: [57, -57]}
  - {id: s6, pos: [0, -80]}
  - {id: s7, pos: [-57, -57]}
  - {id: east, pos: [100, 0], landmark: well}
  - {id: spur, pos: [100, -40]}
  - {id: near, pos: [132, 0]}
  - {id: fork, pos: [150, 0]}
  - {id: bend, pos: [215, 17], danger: 1}
  - {id: left, pos: [270, 60], label: Оазис}
  - {id: right, pos: [270, -32]}
  - {id: end, pos: [330, 0]}
edges:
  - source: home
    target: hub
    steps: 20
    hazards: {1: dune, 2: dune, 3: wheel, 5: dune, 6: fuel, 8: spanner, 9: dune, 11: wheel, 13: dune, 15: dune, 17: fuel}
  - {source: hub, target: s1, steps: 2, surface: tarmac}
  - {source: hub, target: s2, steps: 2, surface: off_piste}
  - {source: hub, target: s3, steps: 2}
  - {source: hub, target: s4, steps: 2}
  - {source: hub, target: s5, steps: 2, surface: tarmac}
  - {source: hub, target: s6, steps: 2}
  - {source: hub, target: s7, steps: 2}
  - {source: hub, target: east, steps: 3, surface: tarmac}
  - {source: east, target: spur, steps: 2}
  - {source: east, target: near, steps: 2}
  - {source: near, target: fork}
  - {source: fork, target: bend, steps: 2}
  - {source: bend, target: left, steps: 4, hazards: {2: dune}}
  - {source: fork, target: right, steps: 4}
  - {source: left, target: end, steps: 5, surface: off_piste}
  - {source: right, target: end, steps: 4}
