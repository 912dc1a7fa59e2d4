# Prologue: two short stages on two sheets, to learn the game in a quarter of an hour.
# Its hazards and CPs keep the seats even: after you move any, run 'forge mend'.
# To make it your own: forge new rally mine.yaml --from prologue
directed: true
multigraph: false

graph:
  game: rally
  name: Prologue
  board: [384, 259]  # mm: two sheets of A4 or Letter
  variants:
    # The original's easier game: every move ends at the next roadbook entry.
    easy: {stop_at_entries: true}
  stages:
    # Sand has drifted over the road out of town. Pass whoever gets stuck, and learn to roll exactly for the CP.
    - name: Shakedown
      route: [town, mast, pump, rock, camp, oasis]
      cps: [pump]
      notes:
        mast: Stay on the tarmac
        pump: Stamp, then leave the tarmac
        camp: Keep right

    # Deeper sand, two CPs and good places for a blockade.
    - name: First Dunes
      route: [oasis, crest, well, palms, cairn, ruin]
      cps: [crest, well]
      notes:
        crest: Blind crest
        well: Back on the piste
        cairn: Head for the ruin
  # What a kit in another language prints for the names and notes above.
  translations:
    de:
      easy: Einfach
      Shakedown: Probefahrt
      First Dunes: Erste Dünen
      Old Ksar: Alter Ksar
      Bivouac: Biwak
      Stay on the tarmac: Auf dem Asphalt bleiben
      Stamp, then leave the tarmac: Stempeln, dann runter vom Asphalt
      Keep right: Rechts halten
      Blind crest: Blinde Kuppe
      Back on the piste: Wieder auf die Piste
      Head for the ruin: Richtung Ruine
    it:
      easy: Facile
      Shakedown: Collaudo
      First Dunes: Prime dune
      Old Ksar: Vecchio ksar
      Bivouac: Bivacco
      Stay on the tarmac: Resta sull’asfalto
      Stamp, then leave the tarmac: Timbra e lascia l’asfalto
      Keep right: Tieni la destra
      Blind crest: Dosso cieco
      Back on the piste: Di nuovo in pista
      Head for the ruin: Punta al rudere

# Places. pos is [east, north], here about in millimetres. A label is printed on the board, a landmark
# is drawn there and in the roadbook, and danger is 1 to 3 exclamation marks.
nodes:
  # Along the tarmac
  - {id: town, pos: [0, 182], label: Zagora, landmark: village}
  - {id: mast, pos: [78, 208], landmark: mast, hazard: spanner}
  - {id: pump, pos: [160, 206], landmark: barrel}
  - {id: fort, pos: [252, 202], label: Fort Bou Jerif, landmark: fort}

  # Along the caravan piste
  - {id: palms, pos: [66, 134], landmark: palm}
  - {id: well, pos: [130, 116], label: Hassi Beïda, landmark: well}
  - {id: rock, pos: [196, 124], landmark: rock, danger: 1}
  - {id: camp, pos: [272, 108], label: Bivouac, landmark: camp}

  # In the south
  - {id: ruin, pos: [4, 66], label: Old Ksar, landmark: ruin}
  - {id: cairn, pos: [68, 76], landmark: cairn}
  - {id: wreck, pos: [80, 14], landmark: wreck}
  - {id: crest, pos: [152, 60], label: Erg Chigaga, landmark: camel, danger: 2}
  - {id: bones, pos: [164, 12], landmark: bones}
  - {id: oasis, pos: [256, 16], label: Oum Lâalag, landmark: oasis}

# Roads, driven both ways. Each curves through its via points, and its hazards count dots from the source.
# Allow about 13 mm for a step.
edges:
  # The road out of town
  - {source: town, target: mast, steps: 7, surface: tarmac, hazards: {3: dune, 4: dune, 5: dune, 6: wheel}, via: [[30, 208]]}
  - {source: mast, target: pump, steps: 6, surface: tarmac, hazards: {1: fuel, 2: dune, 3: dune, 4: wheel, 5: spanner}, via: [[120, 197]]}
  - {source: pump, target: fort, steps: 7, surface: tarmac, hazards: {4: fuel}, via: [[204, 216]]}

  # The caravan piste
  - {source: town, target: palms, steps: 6, via: [[24, 172], [42, 146]]}
  - {source: palms, target: well, steps: 5, hazards: {3: fuel}, via: [[98, 132]]}
  - {source: well, target: rock, steps: 6, via: [[162, 104]]}
  - {source: rock, target: camp, steps: 6, hazards: {2: spanner}, via: [[232, 126]]}

  # The rim
  - {source: town, target: ruin, steps: 9, hazards: {4: spanner}, via: [[-14, 140], [-2, 104]]}
  - {source: ruin, target: wreck, steps: 8, via: [[30, 26]]}
  - {source: wreck, target: bones, steps: 7, via: [[122, 2]]}
  - {source: bones, target: oasis, steps: 7, via: [[208, 2]]}
  - {source: oasis, target: camp, steps: 8, via: [[286, 56]]}
  - {source: camp, target: fort, steps: 9, via: [[292, 154]]}

  # Side roads. The dunes below the mast, like those towards the bones, let drivers on a detour pass each other.
  - {source: mast, target: palms, steps: 6, hazards: {1: dune, 2: dune, 3: dune}, via: [[74, 184], [82, 160]]}
  - {source: pump, target: rock, steps: 7, hazards: {1: dune, 2: dune, 3: dune}, via: [[172, 164]]}
  - {source: ruin, target: cairn, steps: 5, via: [[36, 78]]}

  # The dunes
  - {source: palms, target: cairn, steps: 4, surface: off_piste, via: [[58, 106]]}
  - {source: cairn, target: wreck, steps: 5, surface: off_piste, hazards: {3: dune}, via: [[88, 48]]}
  - {source: well, target: crest, steps: 5, surface: off_piste, via: [[126, 86]]}
  - {source: crest, target: bones, steps: 4, surface: off_piste, hazards: {1: dune, 2: dune}, via: [[166, 38]]}
  - {source: crest, target: oasis, steps: 10, surface: off_piste, hazards: {1: spanner, 2: wheel, 3: fuel, 4: dune, 5: dune, 6: dune, 7: spanner, 8: wheel}, via: [[190, 70], [224, 54]]}
