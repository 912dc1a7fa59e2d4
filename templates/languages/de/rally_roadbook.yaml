title: Roadbook
advice:
  uncut: Eines pro Person. Die Seiten der Reihe nach heften.
  cut: Eines pro Person. Die Seiten auseinanderschneiden und der Reihe nach heften.
cap: GAP
north: N
square: Quadrat **{square}**
here: hier
hazard: "**{where}** [rally_wait]{turns}"
control:
  start: "**DSS {number}**"
  finish: "**ASS {number}**"
  cp: "**CP {number}**"
keep:
  left: "**Links** halten"
  right: "**Rechts** halten"
  middle: "**Mittlerer** Weg"
  wider: "**Flacherer** Abzweig"
  sharper: "**Schärferer** Abzweig"
next:
  one: "Nächster Eintrag nach **1 Feld**"
  other: "Nächster Eintrag nach **{count} Feldern**"
facts: {stage: Etappe, length: Felder, cps: CPs, page: Seite}
cells: {distances: Gesamt · Teil · Rest, direction: Richtung, signs: Hinweise}
lexicon:
  title: Zeichenerklärung
  take: Dein Weg
  other: Nicht dein Weg
  cap: Kompasskurs deines Wegs
  to_go: Felder bis zum Ziel
  close: Einträge dicht hintereinander
  ahead: Felder nach diesem Eintrag
  turns: So oft setzt du dort aus
  hazard: "{name} [rally_wait]{turns}"
  danger: Gefahr (ohne Folgen im Spiel)
  note: Hinweis unterwegs
  landmark: Wegmarke
