# Sahara: five stages round one desert, each beginning where the last ended. For 2 to 8 drivers.
# Its hazards and CPs keep the seats even: after you move any, run 'forge mend'.
# To make it your own: forge new rally mine.yaml --from sahara
directed: true
multigraph: false

graph:
  game: rally
  name: Sahara
  board: [759, 571]  # mm: nine sheets of A4 or Letter
  variants:
    # The original's easier game: every move ends at the next roadbook entry.
    easy: {stop_at_entries: true}
    # For a spiteful table: twice the blockades.
    sandstorm: {chips: 2}
  stages:
    # Two sandy river beds shuffle the order of start. Then village lanes, a mountain pass and its hairpins.
    - name: Foothills
      route: [bab, ford, tamarisk, ksar, mill, palms, mast, pass, kasbah, oasis]
      cps: [ksar, pass]
      notes:
        ford: Cross the dry ford
        ksar: Slow through the village
        mast: Join the highway
        pass: Hairpins all the way down

    # The fast one. Drifting sand and the first CP decide who leads onto the long runs of tarmac.
    - name: Hamada
      route: [oasis, sign, km40, relay, tower, airstrip, hangar, derrick, flare, fort]
      cps: [relay, tower]
      notes:
        sign: Stony piste
        km40: Onto tarmac
        airstrip: Flat out
        flare: Ignore the service road

    # Dune after dune. Only a rival who is stuck can be passed, so this is the place to overtake.
    - name: Great Erg
      route: [fort, pipeline, camp, star, gate, bones, guelta, hollow, plateau, cave, arch]
      cps: [bones, plateau]
      notes:
        camp: Let the tyres down
        star: Blind crest, steep drop
        guelta: Sharp left at the water
        cave: Follow the cliff

    # Short and technical. It has three CPs, and crosses its own track in the canyon.
    - name: Devil's Cross
      route: [arch, paintings, canyon, pump, km90, spring, canyon, slab, wreck, border]
      cps: [pump, spring, slab]
      notes:
        paintings: Rock paintings
        canyon: You pass here twice
        km90: Leave the tarmac
        slab: Rock steps. First gear

    # Through a belt of dunes, and home across the salt, where all turnings look alike.
    - name: Salt Flats
      route: [border, beacon, mine, pan, ruin, tomb, oasis, acacia, ksar, lake]
      cps: [pan, oasis]
      notes:
        beacon: Out onto the salt
        pan: Trust the compass
        ruin: Not toward the mirage
        tomb: Join the salt road
        ksar: The lake is in sight
  # What a kit in another language prints for the names and notes above.
  translations:
    de:
      easy: Einfach
      sandstorm: Sandsturm
      Foothills: Vorberge
      Great Erg: Großer Erg
      Devil's Cross: Teufelskreuz
      Salt Flats: Salzwüste
      Lost Caravan: Verlorene Karawane
      Aloba Arch: Aloba-Bogen
      Todra Gorge: Todra-Schlucht
      Cross the dry ford: Durch die trockene Furt
      Slow through the village: Langsam durchs Dorf
      Join the highway: Auf die Fernstraße
      Hairpins all the way down: Kehren bis ins Tal
      Stony piste: Steinige Piste
      Onto tarmac: Auf den Asphalt
      Flat out: Vollgas
      Ignore the service road: Nicht auf die Werksstraße
      Let the tyres down: Luft ablassen
      Blind crest, steep drop: Blinde Kuppe, steil bergab
      Sharp left at the water: Am Wasser scharf links
      Follow the cliff: An der Felswand entlang
      Rock paintings: Felsbilder
      You pass here twice: Hier kommst du zweimal vorbei
      Leave the tarmac: Runter vom Asphalt
      Rock steps. First gear: Felsstufen. Erster Gang
      Out onto the salt: Hinaus aufs Salz
      Trust the compass: Vertrau dem Kompass
      Not toward the mirage: Nicht zur Fata Morgana
      Join the salt road: Auf die Salzstraße
      The lake is in sight: Der See ist in Sicht
    it:
      easy: Facile
      sandstorm: Tempesta di sabbia
      Foothills: Contrafforti
      Great Erg: Grande Erg
      Devil's Cross: Croce del Diavolo
      Salt Flats: Distese di sale
      Lost Caravan: Carovana perduta
      Aloba Arch: Arco di Aloba
      Todra Gorge: Gole del Todra
      Cross the dry ford: Passa il guado in secca
      Slow through the village: Piano nel villaggio
      Join the highway: Prendi la statale
      Hairpins all the way down: Tornanti fino a valle
      Stony piste: Pista sassosa
      Onto tarmac: Inizia l’asfalto
      Flat out: A tavoletta
      Ignore the service road: Ignora la strada di servizio
      Let the tyres down: Sgonfia le gomme
      Blind crest, steep drop: Dosso cieco, discesa ripida
      Sharp left at the water: All’acqua, sinistra secca
      Follow the cliff: Segui la falesia
      Rock paintings: Pitture rupestri
      You pass here twice: Di qui passi due volte
      Leave the tarmac: Lascia l’asfalto
      Rock steps. First gear: Gradoni. Metti la prima
      Out onto the salt: Entra nella salina
      Trust the compass: Fidati della bussola
      Not toward the mirage: Non seguire il miraggio
      Join the salt road: Prendi la via del sale
      The lake is in sight: Lago in vista

# Places. pos is [east, north], here about in millimetres. A label is printed on the board, a landmark
# is drawn there and in the roadbook, and danger is 1 to 3 exclamation marks.
nodes:
  # The foothills, in the north-west
  - {id: bab, pos: [25, 455], label: Bab Sahara, landmark: village}
  - {id: mast, pos: [115, 503], landmark: mast}
  - {id: pass, pos: [210, 512], label: Tizi n'Tazart, landmark: mountain, danger: 2}
  - {id: palms, pos: [95, 405], label: Skoura, landmark: palm}
  - {id: ford, pos: [12, 360], landmark: bush, danger: 1, hazard: fuel}
  - {id: mill, pos: [95, 332], landmark: well}
  - {id: fork, pos: [148, 328], landmark: cairn}
  - {id: gorge, pos: [170, 372], label: Todra Gorge, landmark: rock, danger: 1}
  - {id: tamarisk, pos: [4, 276], label: Oued Drâa, landmark: tree}
  - {id: ksar, pos: [100, 262], label: Tamnougalt, landmark: fort}
  - {id: acacia, pos: [168, 276], landmark: tree}
  - {id: kasbah, pos: [218, 432], landmark: ruin}
  - {id: oasis, pos: [250, 345], label: Timimoun, landmark: oasis}
  - {id: lake, pos: [78, 205], label: Lac Rose, landmark: oasis}

  # The hamada, a stony plain in the north
  - {id: sign, pos: [312, 364], landmark: sign}
  - {id: cairn, pos: [282, 446], label: Hamada du Guir, landmark: cairn}
  - {id: relay, pos: [345, 425], landmark: mast}
  - {id: tower, pos: [315, 505], label: Bordj Nili, landmark: tower}
  - {id: airstrip, pos: [420, 497], label: Reggane, landmark: airstrip}
  - {id: drums, pos: [428, 424], label: Bidon V, landmark: barrel}
  - {id: derrick, pos: [525, 516], label: Hassi Messaoud, landmark: tower}
  - {id: camp, pos: [515, 410], landmark: camp, danger: 1}
  - {id: hangar, pos: [474, 521], landmark: sign}
  - {id: flare, pos: [586, 505], landmark: tower}
  - {id: pipeline, pos: [572, 428], landmark: barrel, hazard: dune}
  - {id: derelict, pos: [472, 470], landmark: wreck}
  - {id: fort, pos: [630, 462], label: Fort Flatters, landmark: fort}

  # The great erg, in the east
  - {id: needle, pos: [674, 380], landmark: rock}
  - {id: crest, pos: [602, 372], landmark: camel, danger: 2}
  - {id: lost, pos: [628, 400], landmark: bones}
  - {id: star, pos: [545, 325], label: Grand Erg, danger: 3}
  - {id: gate, pos: [460, 352], label: Gassi Touil, landmark: camel}
  - {id: bones, pos: [475, 265], label: Lost Caravan, landmark: bones}
  - {id: hollow, pos: [597, 272], landmark: bush, danger: 1}
  - {id: guelta, pos: [555, 215], label: Guelta d'Archei, landmark: oasis}
  - {id: plateau, pos: [672, 292], label: Tassili, landmark: mountain}
  - {id: cave, pos: [666, 205], landmark: rock}
  - {id: shelter, pos: [622, 236], landmark: camp}
  - {id: arch, pos: [612, 155], label: Aloba Arch, landmark: rock}

  # The Trans-Saharan
  - {id: km40, pos: [385, 350], label: Km 400, landmark: sign}
  - {id: viaduct, pos: [395, 286]}
  - {id: ramp, pos: [400, 260]}
  - {id: km90, pos: [420, 215], landmark: sign}
  - {id: pump, pos: [424, 143], label: In Salah, landmark: barrel}
  - {id: causeway, pos: [413, 107]}
  - {id: barrier, pos: [409, 81]}
  - {id: border, pos: [410, 44], label: In Guezzam, landmark: village}

  # The canyons, in the south-east
  - {id: spring, pos: [492, 186], label: Essendilène, landmark: palm}
  - {id: canyon, pos: [522, 106], label: Devil's Cross, landmark: mountain, danger: 2}
  - {id: paintings, pos: [582, 88], landmark: ruin}
  - {id: slab, pos: [470, 68], label: Les Marches, landmark: rock, danger: 3}
  - {id: wreck, pos: [495, 12], landmark: wreck}
  - {id: tree, pos: [580, 8], label: Arbre du Ténéré, landmark: tree}
  - {id: mesa, pos: [672, 88], landmark: mountain}
  - {id: hermit, pos: [626, 74], label: Assekrem, landmark: cairn}

  # The salt flats, in the south-west
  - {id: beacon, pos: [340, 14], landmark: tower, hazard: dune}
  - {id: salt, pos: [262, 14], landmark: cairn}
  - {id: works, pos: [270, 72], label: Taoudenni, landmark: ruin}
  - {id: shore, pos: [200, 85], label: Chott el Djerid, landmark: bush}
  - {id: pan, pos: [268, 130], label: Amadror, landmark: bones, danger: 1}
  - {id: mine, pos: [332, 92], landmark: wreck}
  - {id: mirage, pos: [350, 176], label: Fata Morgana, landmark: camel}
  - {id: ruin, pos: [285, 215], label: Djado, landmark: ruin}
  - {id: tomb, pos: [325, 295], label: Tin Hinan, landmark: cairn}
  - {id: nomads, pos: [205, 215], landmark: camp}
  - {id: well, pos: [152, 165], label: Bir Lahlou, landmark: well}

# Roads, driven both ways. Each curves through its via points, and its hazards count dots from the source.
# Allow about 13 mm for a step.
edges:
  # The northern highway
  - {source: bab, target: mast, steps: 8, surface: tarmac, via: [[58, 494]]}
  - {source: mast, target: pass, steps: 8, surface: tarmac, hazards: {5: wheel}, via: [[165, 497]]}
  - {source: pass, target: tower, steps: 9, surface: tarmac, via: [[262, 525]]}
  - {source: tower, target: airstrip, steps: 8, surface: tarmac, hazards: {4: fuel}, via: [[365, 488]]}
  - {source: airstrip, target: hangar, steps: 4, surface: tarmac, via: [[446, 510]]}
  - {source: hangar, target: derrick, steps: 4, surface: tarmac}
  - {source: derrick, target: flare, steps: 5, surface: tarmac, via: [[556, 516]]}
  - {source: flare, target: fort, steps: 5, surface: tarmac, hazards: {2: spanner}, via: [[612, 488]]}

  # The Trans-Saharan. A bridge is one long step, so that the piste below has room for its dots
  - {source: tower, target: relay, steps: 7, surface: tarmac, via: [[322, 465]]}
  - {source: relay, target: km40, steps: 7, surface: tarmac, hazards: {1: wheel, 2: dune, 3: dune}, via: [[372, 392]]}
  - {source: km40, target: viaduct, steps: 5, surface: tarmac, hazards: {2: fuel}, via: [[388, 315]]}
  - {source: viaduct, target: ramp, steps: 1, surface: tarmac}
  - {source: ramp, target: km90, steps: 4, surface: tarmac}
  - {source: km90, target: pump, steps: 6, surface: tarmac, hazards: {3: fuel}, via: [[430, 180]]}
  - {source: pump, target: causeway, steps: 3, surface: tarmac}
  - {source: causeway, target: barrier, steps: 1, surface: tarmac}
  - {source: barrier, target: border, steps: 3, surface: tarmac}

  # The salt road, from the north-west gate to the canyons
  - {source: bab, target: palms, steps: 7, via: [[55, 420]]}
  - {source: palms, target: gorge, steps: 7, hazards: {3: wheel}, via: [[138, 402]]}
  - {source: gorge, target: oasis, steps: 7, via: [[205, 350]]}
  - {source: oasis, target: tomb, steps: 7, via: [[282, 314]]}
  - {source: tomb, target: bones, steps: 11, hazards: {2: dune, 9: dune}, via: [[362, 277], [401, 272], [440, 276]]}
  - {source: bones, target: guelta, steps: 7, hazards: {3: dune, 4: dune}, via: [[520, 250]]}
  - {source: guelta, target: arch, steps: 6, via: [[580, 182]]}
  - {source: arch, target: mesa, steps: 7, via: [[650, 132]]}

  # The western rim
  - {source: bab, target: ford, steps: 8, hazards: {3: dune, 4: dune, 5: dune, 6: dune, 7: spanner}, via: [[0, 412]]}
  - {source: ford, target: tamarisk, steps: 6, hazards: {1: wheel, 4: wheel}, via: [[6, 318]]}
  - {source: tamarisk, target: lake, steps: 9, via: [[26, 222]]}
  - {source: lake, target: well, steps: 7, hazards: {3: dune}, via: [[118, 198]]}
  - {source: well, target: shore, steps: 7, hazards: {4: dune}, via: [[166, 120]]}
  - {source: shore, target: salt, steps: 8, hazards: {5: spanner}, via: [[216, 38]]}
  - {source: salt, target: beacon, steps: 6, via: [[300, 0]]}
  - {source: beacon, target: border, steps: 6, hazards: {1: dune, 2: spanner}, via: [[380, 18]]}

  # The southern rim
  - {source: border, target: wreck, steps: 7, hazards: {4: wheel}, via: [[446, 14]]}
  - {source: wreck, target: tree, steps: 7, via: [[538, 0]]}
  - {source: tree, target: mesa, steps: 10, hazards: {4: dune, 5: dune}, via: [[620, 22], [655, 42]]}

  # The eastern rim
  - {source: fort, target: needle, steps: 8, via: [[668, 428]]}
  - {source: needle, target: plateau, steps: 7, hazards: {4: fuel}, via: [[668, 338]]}
  - {source: plateau, target: cave, steps: 7, via: [[676, 250]]}
  - {source: cave, target: arch, steps: 6, hazards: {3: spanner}, via: [[640, 182]]}

  # The foothills
  - {source: mast, target: palms, steps: 8, hazards: {4: spanner}, via: [[124, 474], [106, 456], [112, 432]]}
  - {source: palms, target: mill, steps: 6, via: [[84, 382], [96, 356]]}
  - {source: mill, target: ksar, steps: 5, via: [[88, 296]]}
  - {source: ksar, target: lake, steps: 5, via: [[112, 238], [90, 226]]}
  - {source: ford, target: mill, steps: 7, via: [[36, 362], [64, 336]]}
  - {source: tamarisk, target: ksar, steps: 8, hazards: {1: dune, 2: dune, 3: dune, 4: dune, 5: dune, 6: dune, 7: dune}, via: [[32, 282], [66, 264]]}
  - {source: ksar, target: acacia, steps: 6, via: [[122, 280], [144, 280]]}
  - {source: acacia, target: nomads, steps: 6, via: [[168, 248], [194, 240]]}
  - {source: nomads, target: well, steps: 6, via: [[186, 184]]}
  - {source: pass, target: kasbah, steps: 10, via: [[208, 486], [178, 472], [166, 452], [182, 440]]}
  - {source: kasbah, target: oasis, steps: 7, via: [[244, 394]]}
  - {source: oasis, target: acacia, steps: 9, hazards: {5: dune}, via: [[236, 304], [202, 284]]}
  - {source: mill, target: fork, steps: 4, via: [[120, 342]]}
  - {source: fork, target: gorge, steps: 4, via: [[164, 346]]}
  - {source: fork, target: acacia, steps: 4, via: [[160, 302]]}

  # The hamada
  - {source: kasbah, target: cairn, steps: 5, via: [[246, 452]]}
  - {source: cairn, target: relay, steps: 5, via: [[312, 424]]}
  - {source: relay, target: drums, steps: 7, hazards: {4: wheel}, via: [[385, 438]]}
  - {source: drums, target: camp, steps: 8, via: [[448, 398], [478, 392]]}
  - {source: camp, target: pipeline, steps: 4, hazards: {2: spanner, 3: wheel}, via: [[542, 424]]}
  - {source: pipeline, target: fort, steps: 5, hazards: {1: dune}, via: [[604, 436]]}
  - {source: flare, target: pipeline, steps: 6, via: [[568, 484], [578, 456]]}
  - {source: airstrip, target: drums, steps: 6, via: [[418, 474], [436, 450]]}
  - {source: derrick, target: camp, steps: 9, hazards: {5: spanner}, via: [[520, 482], [504, 446]]}
  - {source: oasis, target: sign, steps: 5, via: [[278, 360]]}
  - {source: sign, target: km40, steps: 6, hazards: {1: dune, 2: dune, 3: dune, 4: wheel}, via: [[348, 346]]}
  - {source: cairn, target: sign, steps: 7, via: [[276, 418], [300, 394]]}

  # The great erg
  - {source: km40, target: gate, steps: 6, surface: off_piste, hazards: {4: dune}, via: [[422, 364]]}
  - {source: gate, target: star, steps: 7, surface: off_piste, hazards: {3: dune, 4: dune, 5: dune}, via: [[500, 322]]}
  - {source: star, target: crest, steps: 6, surface: off_piste, hazards: {2: dune, 3: dune}, via: [[574, 346]]}
  - {source: crest, target: needle, steps: 6, surface: off_piste, hazards: {2: dune, 3: dune}, via: [[638, 368]]}
  - {source: camp, target: star, steps: 8, surface: off_piste, hazards: {4: dune, 5: dune}, via: [[540, 384], [534, 354]]}
  - {source: star, target: hollow, steps: 6, surface: off_piste, hazards: {2: dune, 3: dune}, via: [[560, 290]]}
  - {source: hollow, target: plateau, steps: 6, surface: off_piste, hazards: {2: dune, 3: dune}, via: [[630, 298]]}
  - {source: gate, target: bones, steps: 7, surface: off_piste, hazards: {3: dune, 4: dune, 5: dune}, via: [[452, 322], [474, 296]]}
  - {source: hollow, target: guelta, steps: 6, surface: off_piste, via: [[586, 238]]}

  # The salt flats
  - {source: nomads, target: ruin, steps: 7, surface: off_piste, hazards: {3: dune}, via: [[245, 230]]}
  - {source: ruin, target: tomb, steps: 7, surface: off_piste, via: [[316, 248]]}
  - {source: ruin, target: mirage, steps: 6, surface: off_piste, via: [[320, 200]]}
  - {source: mirage, target: km90, steps: 6, surface: off_piste, via: [[382, 204]]}
  - {source: ruin, target: pan, steps: 10, surface: off_piste, via: [[274, 193], [236, 190], [228, 166], [260, 156]]}
  - {source: pan, target: shore, steps: 6, surface: off_piste, via: [[230, 118]]}
  - {source: pan, target: mine, steps: 6, surface: off_piste, hazards: {1: dune, 2: dune, 3: dune, 4: dune}, via: [[292, 104]]}
  - {source: mine, target: beacon, steps: 7, surface: off_piste, hazards: {1: wheel, 2: dune, 3: dune, 4: spanner, 5: fuel, 6: dune}, via: [[326, 68], [350, 48]]}
  - {source: mirage, target: mine, steps: 7, surface: off_piste, via: [[356, 134]]}
  - {source: mine, target: slab, steps: 12, surface: off_piste, via: [[372, 86], [411, 94], [442, 92]]}

  # The canyons
  - {source: km90, target: spring, steps: 6, via: [[460, 216]]}
  - {source: spring, target: guelta, steps: 6, via: [[528, 186]]}
  - {source: spring, target: canyon, steps: 7, hazards: {4: wheel}, via: [[496, 158], [520, 138]]}
  - {source: canyon, target: pump, steps: 9, hazards: {4: fuel, 5: spanner, 6: dune, 7: dune, 8: dune}, via: [[494, 113], [464, 146]]}
  - {source: pump, target: slab, steps: 7, surface: off_piste, via: [[444, 121], [473, 99]]}
  - {source: wreck, target: slab, steps: 5, via: [[478, 38]]}
  - {source: slab, target: canyon, steps: 6, via: [[506, 72]]}
  - {source: canyon, target: paintings, steps: 5, hazards: {1: dune, 2: dune, 3: dune, 4: spanner}, via: [[552, 106]]}
  - {source: paintings, target: arch, steps: 6, hazards: {3: wheel}, via: [[602, 116]]}
  - {source: paintings, target: tree, steps: 6, via: [[586, 62], [574, 36]]}

  # Dead ends, for those who misread the roadbook
  - {source: salt, target: works, steps: 4, surface: off_piste, via: [[258, 42]]}
  - {source: cave, target: shelter, steps: 4, surface: off_piste, via: [[642, 220]]}
  - {source: crest, target: lost, steps: 3, surface: off_piste, via: [[606, 386]]}
  - {source: hangar, target: derelict, steps: 4, via: [[480, 496]]}
  - {source: mesa, target: hermit, steps: 4, surface: off_piste, via: [[650, 90]]}
