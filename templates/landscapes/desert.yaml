# Its colours are those of the classic theme, and its words those of the languages.
countries:
  massif: &massif
    share: 6
    height: 1.5
    cover:
      - {pictures: peak, apart: [12.5, 6.6], sizes: [1.6, 1.15, 0.8, 0.52]}
  plateau:
    share: 3.5
    height: 0.8
    cover:
      - {pictures: mesa, apart: [23, 9.5], sizes: [1.35, 0.95, 0.64]}
    sights: [[], [ruin], []]
  plain:
    share: 5
    cover:
      - {pictures: [tree, acacia], apart: [26, 20], sizes: [0.66], share: 0.3}
    sights: [[caravan], [tree, camel], [], [camp, tent, camel], [ruin], [], [bones]]
  erg:
    share: 1.5
    height: 0.1
    ground:
      - {colour: erg.sand, inset: -2.5, pale: 0.55}
      - {colour: erg.sand}
    cover:
      - {pictures: dune, apart: [15, 5.4], sizes: [1.3, 0.9, 0.58], lies: flat, inset: 1.5}
    sights: [[caravan], [], [], [tent, camel], [], [], [wreck]]
  salt:
    share: 1.4
    height: -0.8
    basin: true
    bare: true
    ground:
      - {colour: salt.shore, inset: -2.5}
      - {colour: salt.crust, edge: salt.rim, cells: {size: 5.5, line: salt.crack}}
    sights: [[], [bones], [], [wreck]]
  oasis: &oasis
    share: 1.2
    height: -0.6
    basin: true
    pool: lake
    ground:
      - {colour: oasis.fringe, inset: -3}
      - {colour: oasis.grass, inset: 0.5}
    cover:
      - {pictures: [palm, palm, leaning_palm], apart: [8.2, 6.4], sizes: [0.72, 0.55], share: 0.9, inset: -2}
    sights: [[village], [camp], [fort]]
  # The rest lie only where a feature, a landmark or a pool calls for them.
  lake:
    bare: true
    lettering: oasis.shore
    ground:
      - {colour: oasis.shallows, edge: oasis.shore}
      - {colour: oasis.water, inset: 2.4}
    cover:
      - {pictures: waves, apart: [9, 4], inset: 4.5, lies: flat}
  woods: {<<: *oasis, share: 0, basin: false, pool: "", sights: []}
  hills: {<<: *massif, share: 0}
  field:
    ground:
      - colour: oasis.fringe
        cells: {size: 10, parcels: true, line: paint.scrub, width: 0.4, fills: [oasis.fringe, oasis.grass, paint.hay]}
  town:
    ground:
      - {colour: paint.wall, edge: paint.wall_shade}
    cover:
      - {pictures: [village, village, tower, palm], apart: [15, 10], sizes: [0.7, 0.5], inset: 1}

cover:
  - pictures: [gravel, gravel, gravel, ripples, ripples, tuft, tuft, pebbles, shrub]
    apart: [9, 7]
    share: 0.5
    lies: faint

river:
  bed: wadi.bed
  bank: wadi.bank
  stream: wadi.stream
  cover:
    - {pictures: [shrub, shrub, tuft], apart: [4.6, 3.6], sizes: [0.9], share: 0.6}

dune: {sign: dune, country: erg}

beside: {off_piste: erg, mountain: massif, rock: plateau, palm: woods, oasis: woods, camel: plain, tree: plain,
  bush: plain, well: plain, village: plain, airstrip: plain}

pictures: {skyline: desert_skyline}

places:
  patterns:
    well: ["Bir {name}", "Hassi {name}"]
    oasis: ["Ain {name}", "Guelta {name}"]
    village: ["Ksar {name}", "Douar {name}"]
    fort: ["Bordj {name}", "Fort {name}"]
    camp: ["Bivouac {name}", "Camp {name}"]
    palm: ["Oued {name}"]
    mountain: ["Djebel {name}", "Adrar {name}"]
    ruin: ["Kasbah {name}"]
    camel: ["Erg {name}"]
  names: [
    Amguid, Azalai, Baraka, Djanet, Farida, Ghardaia, Hamra, Ideles, Illizi, Kahla, Kebir, Mabrouk, Malika, Nakhla,
    Nedjma, Ouallen, Ramla, Sahel, Salama, Sefra, Tahat, Tamrit, Tanout, Tarfa, Tassa, Tazrouk, Tessalit, Timia,
    Tirhert, Yasmina, Zahra, Zerzura,
  ]
  unnamed: [palm, tree, bush, rock, cairn, well, ruin, mast, wreck, barrel, bones, sign]
