title: Tabellone
advice: Rifila i fogli e uniscili come mostra lo schema di montaggio.
unplaced:
  one: Per un luogo manca lo spazio per il nome o il riferimento; lo trovi sul foglio del commissario.
  other: Per {count} luoghi manca lo spazio per il nome o il riferimento; li trovi sul foglio del commissario.
series: Rallye Raid
code: Codice
posts: {stage: "Tappa {number}", start: VIA, cp: "CP {number}", finish: ARRIVO}
start_zone: Zona di partenza
winds: {north: N, east: E, south: S, west: O}
legend:
  title: Legenda
  finish: Arrivo
  junction: Incrocio
  overpass: Cavalcavia
  contours: Curve di livello ogni {metres} m
regions:
  massif: Adrar Tazat, Gebel Akhal, Adrar Iskaw, Gebel Asfar, Adrar Amellal, Gebel Tamri
  erg: Erg Amara, Erg Tiska, Erg Zahar, Erg Isawan, Erg Sarir, Erg Tanout
  plateau: Tassili Afara, Gara Hamra, Tassili Edjer, Gara Tindi, Dhar Azrou
  salt: Sebkha Beida, Chott Tisent, Sebkha Melah, Chott Azzel, Mellaha Kbira
  oasis: Ain Zerga, Guelta Aman, Ain Nakhla, Bir Tala, Ain Tizra
  plain: Reg Asouf, Hamada Safra, Reg Tanezza, Serir Adu, Reg Ouzal
box:
  one: Una tappa di {dots} caselle, e solo il roadbook per trovare la strada. Leggilo bene, passa da ogni CP e limita il distacco.
  other: "{count} tappe per {dots} caselle, e solo il roadbook per trovare la strada. Leggilo bene, passa da ogni CP e limita il distacco."
