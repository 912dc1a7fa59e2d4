# Val Stella: three stages round an invented Alpine valley, each beginning where the last ended. For 2 to 8 drivers.
# Its hazards and CPs make it fair for 2 to 6. After moving one, run 'forge mend'.
# To make it your own: forge new rally mine.yaml --from valstella
directed: true
multigraph: false

graph:
  game: rally
  name: Val Stella
  landscape: mountain
  board: [508, 384]  # mm: four sheets of A4 or Letter
  variants:
    # The original's easier game: every move ends at the next roadbook entry.
    easy: {stop_at_entries: true}
    # For a spiteful table: twice the blockades.
    rockfall: {chips: 2}
  stages:
    # Up from the valley road and along the wooded slope. The farm track is hard on tyres.
    - name: Larch Woods
      route: [borgo, cross, dairy, larches, ruin, castle, gorge]
      cps: [ruin]
      notes:
        borgo: Rockfall on the main road
        cross: Right, up the farm track
        dairy: Cows have right of way
        larches: Stay above the lake
        ruin: Sharp right at the walls
        castle: Down to the gorge

    # From the lowest place to the highest. The short way to the hut misses the CP on the pass.
    - name: Windy Pass
      route: [gorge, baths, pier, mast, alp, wind, ibex, hut]
      cps: [wind]
      notes:
        gorge: Over the stream, then climb
        baths: Left, onto tarmac
        pier: Leave the lake. First gear
        mast: Across the pasture
        alp: Last grass before the pass
        wind: Gusts. Keep off the glacier

    # Downhill all the way, and home through the village. The first CP waits below the hairpins.
    - name: Wolf Pass
      route: [hut, wolf, falls, borgo, sawmill, chapel]
      cps: [falls, sawmill]
      notes:
        hut: Off at dawn. Check the brakes
        wolf: Hairpins, no barrier
        falls: Let the brakes cool
        borgo: Slow through the village
        sawmill: Make for the bells

  # The land. Its names, like those of the places, are Romansh and Italian in every language.
  invent: []
  features:
    - kind: lake
      label: Lai Stella
      outline: [[212, 132], [226, 162], [250, 168], [276, 160], [300, 170], [312, 146], [326, 130], [300, 114],
                [280, 116], [262, 94], [232, 100], [230, 118]]
    - {kind: lake, label: Lai Nair, outline: [[290, 216], [288, 232], [304, 234], [334, 222], [326, 206], [306, 208]]}
    - kind: glacier
      label: Vadret Alv
      outline: [[166, 308], [186, 320], [206, 312], [240, 324], [262, 314], [288, 312], [270, 296], [248, 294],
                [230, 276], [216, 266], [204, 284], [184, 286]]
    - {kind: river, line: [[216, 272], [208, 236], [222, 206], [236, 186], [244, 162]]}
    - {kind: river, label: Ova Verda, line: [[318, 132], [362, 124], [378, 92], [398, 70], [420, 70], [452, 60]]}
    - {kind: woods, label: Selva Scura, outline: [[40, 36], [70, 20], [196, 22], [198, 60], [150, 52], [100, 56]]}
    - {kind: woods, label: Guaud Grond, outline: [[14, 140], [72, 138], [76, 96], [62, 70], [34, 76], [24, 108]]}
  # [x, y, metres], for the contours. Mountains stand where they are highest.
  elevations: [
    [0, 150, 1250], [84, 146, 1200], [172, 158, 1150], [260, 135, 1080], [346, 166, 1120], [426, 152, 1150],
    [420, 65, 950], [18, 52, 1200], [106, 74, 1500], [206, 78, 1300], [318, 88, 1200], [98, 2, 1150], [205, 0, 1550],
    [312, 8, 1300], [400, 0, 1300], [2, 232, 1600], [92, 232, 1700], [178, 252, 1850], [258, 196, 1250],
    [274, 272, 1850], [352, 244, 1600], [424, 246, 1550], [28, 336, 2350], [132, 330, 2500], [236, 338, 2480],
    [338, 338, 2400], [85, 285, 2700], [225, 300, 2300], [430, 335, 2700], [345, 285, 2300],
  ]
  # What a kit in another language prints for the names and notes above.
  translations:
    de:
      easy: Einfach
      rockfall: Steinschlag
      Larch Woods: Lärchenwald
      Windy Pass: Windpass
      Wolf Pass: Wolfspass
      Rockfall on the main road: Steinschlag auf der Talstraße
      Right, up the farm track: Rechts den Almweg hinauf
      Cows have right of way: Kühe haben Vorfahrt
      Stay above the lake: Oberhalb des Sees bleiben
      Sharp right at the walls: An den Mauern scharf rechts
      Down to the gorge: Hinunter zur Schlucht
      Over the stream, then climb: Über den Bach, dann bergauf
      Left, onto tarmac: Links auf den Asphalt
      Leave the lake. First gear: Weg vom See. Erster Gang
      Across the pasture: Quer über die Weide
      Last grass before the pass: Das letzte Gras vor dem Pass
      Gusts. Keep off the glacier: Böen. Nicht auf den Gletscher
      Off at dawn. Check the brakes: Start im Morgengrauen. Bremsen prüfen
      Hairpins, no barrier: Kehren ohne Leitplanke
      Let the brakes cool: Bremsen abkühlen lassen
      Slow through the village: Langsam durchs Dorf
      Make for the bells: Immer den Glocken nach
    it:
      easy: Facile
      rockfall: Frana
      Larch Woods: Il lariceto
      Windy Pass: Passo del Vento
      Wolf Pass: Passo del Lupo
      Rockfall on the main road: Frana sulla strada di fondovalle
      Right, up the farm track: A destra, su per la mulattiera
      Cows have right of way: Precedenza alle mucche
      Stay above the lake: Resta a monte del lago
      Sharp right at the walls: Alle mura, destra secca
      Down to the gorge: Giù verso la gola
      Over the stream, then climb: Oltre il torrente, poi si sale
      Left, onto tarmac: A sinistra, sull’asfalto
      Leave the lake. First gear: Lascia il lago. In prima
      Across the pasture: Attraverso il pascolo
      Last grass before the pass: Ultimi prati prima del passo
      Gusts. Keep off the glacier: Raffiche. Evita il ghiacciaio
      Off at dawn. Check the brakes: Si parte all’alba. Controlla i freni
      Hairpins, no barrier: Tornanti senza parapetto
      Let the brakes cool: Lascia raffreddare i freni
      Slow through the village: Piano in paese
      Make for the bells: Segui le campane

# Places. pos is [east, north], here about in millimetres. A label is printed on the board, a landmark
# is drawn there and in the roadbook, and danger is 1 to 3 exclamation marks.
nodes:
  # The valley floor, from west to east
  - {id: borgo, pos: [0, 150], label: Borgo Stella, landmark: hamlet}
  - {id: cross, pos: [84, 146], landmark: sign, hazard: dune}
  - {id: plaun, pos: [172, 158], label: Plaun, landmark: church}
  - {id: tower, pos: [258, 196], label: La Tuor, landmark: tower}
  - {id: pier, pos: [346, 166], label: Riva, landmark: hamlet}
  - {id: baths, pos: [426, 152], label: Bagni Serena, landmark: well, hazard: dune}
  # The wooded south
  - {id: sawmill, pos: [18, 52], label: La Resgia, landmark: logs}
  - {id: chapel, pos: [98, 2], label: San Bastian, landmark: church}
  - {id: dairy, pos: [106, 74], label: Alp Rossa, landmark: cow}
  - {id: larches, pos: [206, 78], landmark: fir}
  - {id: clearing, pos: [205, 0], landmark: deer}
  - {id: ruin, pos: [318, 88], label: Chastè Vegl, landmark: ruin, danger: 1}
  - {id: castle, pos: [312, 8], label: Castel Corva, landmark: castle}
  - {id: gorge, pos: [418, 48], label: Chavorgia, landmark: waterfall}
  # The high pastures
  - {id: falls, pos: [2, 232], label: Suot Munt, landmark: fir}
  - {id: cabin, pos: [92, 232], landmark: cabin}
  - {id: rock, pos: [178, 252], label: Sass Grisch, landmark: rock, danger: 1}
  - {id: alp, pos: [274, 272], label: Alp Sulagl, landmark: cow}
  - {id: mast, pos: [352, 244], landmark: mast, hazard: wheel}
  - {id: lift, pos: [424, 246], landmark: lift}
  # The ridge
  - {id: wolf, pos: [28, 336], label: Pass dal Luf, landmark: mountain, danger: 3}
  - {id: hut, pos: [132, 330], label: Chamanna Naira, landmark: chalet}
  - {id: ibex, pos: [236, 338], landmark: ibex}
  - {id: wind, pos: [338, 338], label: Pass dal Vent, landmark: cairn, danger: 2}

# Roads, driven both ways. Each curves through its via points, and its hazards count dots from the source.
# Here a dune is scree. Some lies where no stage goes, so that it gives no route away.
edges:
  # The valley road
  - {source: borgo, target: cross, steps: 6, surface: tarmac, hazards: {5: dune}, via: [[42, 157]]}
  - {source: cross, target: plaun, steps: 7, surface: tarmac, via: [[128, 144]]}
  - {source: plaun, target: tower, steps: 7, surface: tarmac, via: [[212, 184]]}
  - {source: tower, target: pier, steps: 7, surface: tarmac, hazards: {3: fuel}, via: [[306, 190]]}
  - {source: pier, target: baths, steps: 6, surface: tarmac, hazards: {1: fuel, 2: dune, 3: dune, 4: dune, 5: dune},
     via: [[386, 152]]}
  # The wooded south
  - {source: borgo, target: sawmill, steps: 8, hazards: {4: fuel}, via: [[2, 118], [20, 88]]}
  - {source: sawmill, target: chapel, steps: 8, via: [[30, 20], [62, 6]]}
  - {source: chapel, target: clearing, steps: 8, hazards: {3: dune, 4: dune, 5: dune}, via: [[135, 14], [170, 12]]}
  - {source: clearing, target: castle, steps: 8, hazards: {5: spanner}, via: [[244, 2], [276, 16]]}
  - {source: castle, target: gorge, steps: 9, hazards: {1: wheel, 4: wheel, 5: spanner, 6: dune, 7: dune, 8: spanner},
     via: [[350, 2], [388, 18]]}
  - {source: gorge, target: baths, steps: 8, hazards: {2: dune, 3: dune, 4: dune, 5: dune, 6: dune, 7: dune},
     via: [[412, 84], [426, 118]]}
  - {source: sawmill, target: dairy, steps: 7, surface: off_piste, hazards: {3: dune, 4: dune, 5: dune},
     via: [[62, 54]]}
  - {source: cross, target: dairy, steps: 6, hazards: {1: dune, 2: dune, 3: dune, 4: wheel, 5: spanner},
     via: [[84, 110]]}
  - {source: dairy, target: larches, steps: 8, hazards: {4: dune, 5: dune, 6: dune, 7: spanner},
     via: [[140, 62], [172, 68]]}
  - {source: plaun, target: larches, steps: 6, via: [[190, 120]]}
  - {source: larches, target: clearing, steps: 6, surface: off_piste, via: [[205, 40]]}
  - {source: larches, target: ruin, steps: 9, hazards: {2: spanner, 4: wheel, 6: dune, 7: dune},
     via: [[244, 70], [282, 70]]}
  - {source: ruin, target: castle, steps: 6, via: [[322, 48]]}
  - {source: ruin, target: pier, steps: 7, via: [[344, 122]]}
  # Up to the pastures, and across them
  - {source: falls, target: borgo, steps: 6, hazards: {2: dune, 4: dune, 5: dune}, via: [[10, 194]]}
  - {source: cabin, target: cross, steps: 7, surface: off_piste, via: [[82, 190]]}
  - {source: rock, target: plaun, steps: 7, hazards: {4: wheel}, via: [[172, 206]]}
  - {source: alp, target: tower, steps: 6, via: [[272, 232]]}
  - {source: mast, target: pier, steps: 6, hazards: {1: dune, 2: dune, 3: dune, 4: dune, 5: dune}, via: [[358, 204]]}
  - {source: baths, target: lift, steps: 7, via: [[418, 198]]}
  - {source: falls, target: cabin, steps: 7, via: [[46, 224]]}
  - {source: cabin, target: rock, steps: 7, surface: off_piste, hazards: {3: dune, 4: dune, 5: dune, 6: dune},
     via: [[134, 240]]}
  - {source: rock, target: alp, steps: 8, via: [[224, 250]]}
  - {source: alp, target: mast, steps: 6, surface: off_piste, hazards: {2: dune, 3: dune, 4: dune}, via: [[310, 246]]}
  - {source: mast, target: lift, steps: 5, surface: off_piste, hazards: {2: dune, 3: dune}, via: [[388, 236]]}
  # The passes and the ridge
  - {source: wolf, target: falls, steps: 13, hazards: {2: dune, 3: dune, 9: dune, 10: dune, 11: dune, 12: wheel},
     via: [[4, 326], [6, 306], [30, 298], [46, 286], [34, 270], [8, 262]]}
  - {source: hut, target: wolf, steps: 8, via: [[98, 326], [64, 340]]}
  - {source: rock, target: hut, steps: 7, hazards: {2: dune, 3: dune, 4: dune}, via: [[160, 282], [136, 296]]}
  - {source: ibex, target: hut, steps: 8, surface: off_piste, hazards: {1: spanner, 6: dune, 7: dune},
     via: [[200, 330], [166, 340]]}
  - {source: wind, target: ibex, steps: 8, surface: off_piste, hazards: {3: dune, 4: dune},
     via: [[304, 328], [270, 340]]}
  - {source: alp, target: wind, steps: 8, hazards: {2: wheel, 3: dune, 4: dune, 6: dune, 7: dune},
     via: [[306, 290], [334, 304]]}
  - {source: lift, target: wind, steps: 19, hazards: {4: wheel, 9: dune, 10: dune, 11: dune, 12: dune},
     via: [[412, 272], [386, 274], [369, 285], [374, 303], [398, 306], [418, 312], [420, 331], [400, 340], [368, 336]]}
