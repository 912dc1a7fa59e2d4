logo: {first: SMASH!, second: RACE}
tagline: Ein Kampfrennen für 2–8 Personen ab 9 Jahren
box: Würfle, drifte und schieß dich über den Rundkurs. Hol dir an den Boxen Treibstoff, Werkzeug und Waffen, und fahr als Erster ins Ziel.
credit: Ein Spiel von Fabrizio Gualdoni
parts:
  tiles: {title: Streckenteile, advice: Die Quadrate ausschneiden. Auf Pappe geklebt liegen sie flacher.}
  board: {title: Spielplan, advice: Mehrere Blätter an ihren Marken zusammensetzen.}
  cards: {title: Karten, advice: "An den Marken schneiden. Die Rückseite zeigt, zu welchem Stapel eine Karte gehört."}
  drivers: {title: Fahrertafeln, advice: An den Marken schneiden. Jede Person nimmt eine.}
  pieces: {title: Marker und Autos, advice: "Ausschneiden. Die Autos wie ein Dach falten, Rampe und Sperre Rücken an Rücken falten und kleben."}
  scoresheet: {title: Ergebnisbogen, advice: Einer pro Rennen. Nicht schneiden.}
  rulebook: {title: Spielregeln, advice: Bitte zuerst lesen. Nicht schneiden.}
  aids: {title: Spielhilfen, advice: An den Marken schneiden. Jede Person nimmt eine.}
supplies:
  dice: "**Sechsseitige Würfel:** einer pro Person oder zwei für alle."
  cubes: "Falls vorhanden, **8-mm-Holzwürfel** in den Spielfarben. Sonst nehmt ihr die Papierautos."
  coins: "**Münzen**, falls die Boost-Marker ausgehen."
  tools: "**Schere**, **Klebestift** und **Bleistift**."
marks: {pit: Boxenstopp, accelerator: Beschleuniger, no_turbo: Boost-Verbot, turret: Geschützturm}
signs: {pit: BOXENSTOPP, shortcut: ABKÜRZUNG, dead_end: SACKGASSE, start: START · ZIEL}
tokens: {boost: Boost, mine: Mine, turret: Turm, radiation: Strahlung, flag: Start, ramp: Rampe, no_entry: Sperre, first: Beginnt, pending: Nächste Fahrt}
labels: {car: "Auto {number}", lap: "Rundenzähler {number}", grid: Startaufstellung}
driver:
  boosts: Boosts
  held: "je +1 · Drift: zahle {drift_cost}"
  spent: "abgeben für +1 · Drift: zahle {drift_cost}"
  laps: Runden
  current: die Runde, in der du fährst
  pile: Staple hier bis zu {count}.
  tally: Notiere hier jede der {count} Runden.
score:
  date: Datum
  players: Personen
  track: Strecke
  circuit: Kurs
  fingerprint: Kennung
  rounds: Spielrunden
  minutes: Minuten
  options: Regeloptionen
  changed: Korrigiert, was ihr anders gespielt habt.
  seat: Sitz
  player: Name
  vehicle: Fahrzeug
  breakdowns: Pannen
  place: Platz
  order: Wer beginnt, hat Sitz 1.
  counter: Streicht jede Spielrunde ab, wenn sie beginnt.
  remarks: "Bemerkungen: Was hat Spaß gemacht, was zog sich, welche Regel war unklar?"
  "yes": ja
  "no": nein
  any: beliebig
options:
  laps: Runden
  hand_limit: Handkartenlimit
  starting_hand: Startkarten
  cards_per_turn: Karten pro Zug
  weapons_per_turn: Waffen pro Zug
  boost_limit: Boost-Limit
  drift_cost: Kosten eines Drifts
  mine_cost: Kosten einer Mine
  weapon_range: Waffenreichweite
  spend_boosts: Boosts verbrauchen
  finish_round: Gleich viele Züge für alle
