title: Spielplan
advice: Die Blätter beschneiden und nach dem Übersichtsplan zusammenkleben.
unplaced:
  one: Bei einem Ort fehlt der Platz für Namen oder Wegmarke; er steht auf dem Blatt der Rennleitung.
  other: Bei {count} Orten fehlt der Platz für Namen oder Wegmarke; sie stehen auf dem Blatt der Rennleitung.
series: Rallye Raid
code: Plancode
posts: {stage: "Etappe {number}", start: START, cp: "CP {number}", finish: ZIEL}
start_zone: Startzone
winds: {north: N, east: O, south: S, west: W}
legend:
  title: Legende
  finish: Etappenziel
  junction: Kreuzung
  overpass: Brücke
  contours: Höhenlinien alle {metres} m
regions:
  massif: Adrar Tazat, Dschebel Akhal, Adrar Iskaw, Dschebel Asfar, Adrar Amellal, Adrar Tamri
  erg: Erg Amara, Erg Tiska, Erg Zahar, Erg Isawan, Erg Sarir, Erg Tanout
  plateau: Tassili Afara, Gara Hamra, Tassili Edjer, Gara Tindi, Dhar Azrou
  salt: Sebcha Beida, Schott Tisent, Sebcha Melah, Schott Azzel, Mellaha Kbira
  oasis: Ain Zerga, Guelta Aman, Ain Nakhla, Bir Tala, Ain Tizra
  plain: Reg Asouf, Hamada Safra, Reg Tanezza, Serir Adu, Reg Ouzal
box:
  one: Eine Etappe über {dots} Felder, und nur das Roadbook kennt den Weg. Lies es genau, fahr jeden CP an und halte deinen Rückstand klein.
  other: "{count} Etappen über {dots} Felder, und nur das Roadbook kennt den Weg. Lies es genau, fahr jeden CP an und halte deinen Rückstand klein."
