title: Board
advice: Trim the sheets and join them as the assembly map shows.
unplaced:
  one: One place found no room for its name or landmark; the marshal’s sheet lists it.
  other: "{count} places found no room for their name or landmark; the marshal’s sheet lists them."
series: Rallye Raid
code: Board code
posts: {stage: "Stage {number}", start: START, cp: "CP {number}", finish: FINISH}
start_zone: Start zone
winds: {north: N, east: E, south: S, west: W}
legend:
  title: Legend
  finish: Finish
  junction: Junction
  overpass: Overpass
  contours: Contours every {metres} m
# Names for the stretches of country between the roads, with commas between them.
regions:
  massif: Adrar Tazat, Djebel Akhal, Adrar Iskaw, Djebel Asfar, Adrar Amellal, Djebel Tamri
  erg: Erg Amara, Erg Tiska, Erg Zahar, Erg Isawan, Erg Sarir, Erg Tanout
  plateau: Tassili Afara, Gara Hamra, Tassili Edjer, Gara Tindi, Dhar Azrou
  salt: Sebkha Beida, Chott Tisent, Sebkha Melah, Chott Azzel, Mellaha Kbira
  oasis: Ain Zerga, Guelta Aman, Ain Nakhla, Bir Tala, Ain Tizra
  plain: Reg Asouf, Hamada Safra, Reg Tanezza, Serir Adu, Reg Ouzal
box:
  one: One stage over {dots} dots, and only a roadbook to find the way. Read it well, reach every CP, and keep your gap small.
  other: "{count} stages over {dots} dots, and only a roadbook to find the way. Read it well, reach every CP, and keep your gap small."
