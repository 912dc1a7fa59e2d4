# What 'forge import' knows of the world. Words are English, German, Italian, French and Spanish, in lower case.

# A name of these words alone, with a turn among them, is a cue and no place. So is one that goes on after an 'onto'.
cues:
  turns: [left, right, straight, ahead, continue, uturn, turn, exit, merge, roundabout, head, proceed, arrive,
    links, rechts, geradeaus, wenden, weiter, abbiegen, kreisverkehr, sinistra, destra, dritto, diritto, continua,
    prosegui, gauche, droite, droit, continuer, continuez, izquierda, derecha, recto]
  others: [keep, bear, slight, slightly, sharp, hard, go, stay, make, take, veer, fork, a, u, the, first, second, third,
    enter, north, south, east, west, northeast, northwest, southeast, southwest,
    halb, leicht, scharf, halten, nach, biegen, sie, ab, svolta, gira, mantieni, tieni, la, leggermente, sempre,
    tourner, tournez, à, légèrement, tout, serrez, gire, ligeramente, todo]
  onto: [onto, "on", at, to, toward, towards, into, auf, in, richtung, su, verso, sur, vers, en, hacia]

# The kind of a feature, by a word of its name or of its folder's. A word with a dash before it may end a longer one.
kinds:
  lake: [lake, lakes, pond, ponds, reservoir, loch, lough, tarn, lagoon, water, sea, bay, -see, seen, -teich, -weiher,
    lago, laghi, laghetto, lac, lacs, étang, laguna, embalse]
  woods: [wood, woods, woodland, forest, forests, forestry, grove, -wald, wälder, -forst, -holz, bosco, boschi, foresta,
    pineta, bois, forêt, bosque]
  town: [town, village, city, residential, -stadt, -dorf, città, paese, ville, pueblo]
  field: [field, fields, farmland, orchard, vineyard, -feld, felder, -acker, campo, campi, champ]
  river: [river, rivers, stream, streams, creek, brook, canal, waterway, waterways, wadi, oued, -fluss, flüsse, -bach,
    kanal, fiume, fiumi, torrente, canale, rivière, fleuve, ruisseau, río, rio, arroyo]
# A line with one of these words is driven, though it is named after a river.
ways: [road, rd, street, lane, drive, way, track, trail, path, route, loop, run, ride, tour, walk, hike, stage, stages,
  ss, ps, es, wp, leg, day, rally, pass, valley, to, -weg, -strasse, -runde, etappe, tag, strada, via, sentiero, giro,
  tappa, prova, chemin, étape, spéciale, camino, ruta, etapa, tramo]
# What programs call a file or a folder for which nobody typed a name.
untitled: [my places, temporary places, untitled, untitled map, untitled layer, untitled project, untitled path,
  untitled placemark, untitled polygon, meine orte, temporäre orte, unbenannte karte, unbenannte ebene, i miei luoghi,
  mappa senza titolo, mes lieux préférés, mis lugares, tracks, routes, waypoints, doc, ogrgeojson]

# The landscape for a place. Boxes are [west, south, east, north] in degrees.
landscapes:
  tundra_from: 63        # degrees north, and 50 south
  tundra_south: -50
  mountain_height: 1500  # metres that the higher roads reach
  mountain_relief: 600   # or metres between the low roads and the high
  mountain_hairpins: 4   # or, where the file has no heights, hairpins to a stage
  desert_belt: [15, 33]  # degrees north or south
  dry:                   # deserts outside the belt
    - [-118, 33, -104, 41]  # Mojave, Great Basin, Colorado Plateau
    - [37, 33, 66, 36]      # Syria, Iran
    - [52, 36, 68, 46]      # Karakum, Kyzylkum
    - [76, 37, 112, 46]     # Taklamakan, Gobi
  wet:                   # green land within it
    - [-100, 15, -59, 33]   # the Gulf of Mexico, the Caribbean
    - [-162, 18, -154, 23]  # Hawaii
    - [75, 15, 146, 33]     # India to Japan
    - [-65, -33, -38, -15]  # Brazil, Paraguay, the pampas
    - [26, -33, 58, -15]    # south-east Africa, Madagascar
    - [146, -33, 180, -15]  # eastern Australia, Melanesia
