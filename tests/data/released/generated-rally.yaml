# yaml-language-server: $schema=forge.schema.json
# A Rallye Raid track, generated from seed 7. Change anything.
# 'forge preview' shows it as you edit, 'forge validate' checks it and 'forge suggest' proposes more stages.
directed: true
multigraph: false

# A stage's route lists nodes, each joined to the next by a road, and its cps are some of them.
# Words for the roadbook go in a stage's notes, as in notes: {kasbah-azalai: Full tanks}
graph:
  game: rally
  name: Generated Rally
  stages:
    - name: Fort Ramla
      route: [kasbah-azalai, barrel, sign, well2, ksar-ouallen, erg-yasmina, barrel2, fort-ramla]
      cps: [sign, erg-yasmina]
    - name: Erg Yasmina
      route: [fort-ramla, well, well2, ksar-ouallen, mast, tree2, erg-yasmina]
      cps: [well2, mast, tree2]

# Places. pos is [east, north], about in millimetres. A label is printed on the board,
# a landmark is drawn there and in the roadbook, and danger is 1 to 3 exclamation marks.
nodes:
  - {id: kasbah-azalai, pos: [4, 58], label: Kasbah Azalai, landmark: ruin}
  - {id: barrel, pos: [19, 116], landmark: barrel}
  - {id: well, pos: [78, 48], landmark: well}
  - {id: fort-ramla, pos: [91, 3], label: Fort Ramla, landmark: fort}
  - {id: sign, pos: [108, 208], landmark: sign}
  - {id: well2, pos: [121, 108], landmark: well, danger: 3}
  - {id: barrel2, pos: [170, 3], landmark: barrel}
  - {id: ksar-ouallen, pos: [171, 95], label: Ksar Ouallen, landmark: village}
  - {id: erg-yasmina, pos: [186, 74], label: Erg Yasmina, landmark: camel}
  - {id: mast, pos: [233, 204], landmark: mast}
  - {id: tree, pos: [248, 5], landmark: tree}
  - {id: tree2, pos: [274, 80], landmark: tree}

# Roads, driven both ways. Allow about 13 mm for a step. A road curves through its via points.
# Its hazards (dune, wheel, spanner, fuel) count dots from the source.
edges:
  - {source: kasbah-azalai, target: barrel, steps: 5, surface: off_piste, hazards: {2: dune}, via: [[1, 90]]}
  - {source: kasbah-azalai, target: well, steps: 6, surface: tarmac, via: [[42, 64]]}
  - {source: kasbah-azalai, target: fort-ramla, steps: 9, via: [[16, 22], [53, 11]]}
  - {source: barrel, target: sign, steps: 11, surface: off_piste, hazards: {2: dune}, via: [[27, 133], [39, 149], [48, 167], [60, 184], [69, 201], [88, 209]]}
  - {source: barrel, target: well2, steps: 8, surface: off_piste, hazards: {6: dune}, via: [[69, 101]]}
  - {source: well, target: fort-ramla, steps: 4, hazards: {2: wheel}, via: [[76, 35], [79, 23], [90, 16]]}
  - {source: well, target: well2, steps: 6, surface: tarmac, hazards: {2: fuel}, via: [[87, 61], [99, 70], [108, 83], [119, 93]]}
  - {source: fort-ramla, target: barrel2, steps: 6, hazards: {2: wheel}}
  - {source: sign, target: well2, steps: 8, surface: off_piste, hazards: {5: dune, 6: dune}, via: [[103, 157]]}
  - {source: sign, target: mast, steps: 11, via: [[171, 237]]}
  - {source: well2, target: ksar-ouallen, steps: 4, surface: tarmac, hazards: {2: spanner}}
  - {source: barrel2, target: erg-yasmina, steps: 6, hazards: {3: wheel}, via: [[180, 19], [190, 36], [190, 55]]}
  - {source: barrel2, target: tree, steps: 6, via: [[189, 1], [209, 5], [228, 5]]}
  - {source: ksar-ouallen, target: erg-yasmina, steps: 2, surface: tarmac}
  - {source: ksar-ouallen, target: mast, steps: 10, hazards: {7: wheel}, via: [[189, 157]]}
  - {source: erg-yasmina, target: tree2, steps: 7, surface: tarmac, hazards: {4: spanner}, via: [[204, 73], [221, 67], [239, 68], [256, 75]]}
  - {source: mast, target: tree2, steps: 11, hazards: {4: wheel}, via: [[277, 149]]}
  - {source: tree, target: tree2, steps: 7, via: [[277, 35]]}
