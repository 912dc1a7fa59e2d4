space: Feld
on_tile: Feld {number} auf Teil {tile}
on_shortcut: Feld {number} der Abkürzung auf Teil {tile}
per_race: Pro Rennen
ends: Gezeigt sind nur die {shown} am oberen und am unteren Ende. Das JSON enthält alle {all}.
findings:
  uneven_vehicles: >-
    Die Fahrzeuge sind nicht gleich stark. {best} gewinnt {best_rate} seiner Rennen, {worst} nur {worst_rate}: ein Abstand
    von {gap} Prozentpunkten.
  many_breakdowns: In {share} aller Züge kommt das Auto nicht vom Fleck.
  wall: >-
    Die Autos bleiben auf {space} stecken, vor einem Feld, das {cost} kostet: {times} Mal pro Rennen,
    also in {share} aller Züge.
  shortcut_unused: Nur {share} der Autos, die {fork} verlassen, biegen auf {first} ab.
  shortcut_always_taken: "An der Gabelung bei {fork} gibt es nichts zu entscheiden: {share} der Autos biegen auf {first} ab."
  card_dies: "Die Karte {card} nützt selten: {share} der gezogenen Exemplare werden nie gespielt."
  card_strong: >-
    Die Karte {card} entscheidet Rennen. Wer sie statt einer anderen zieht, gewinnt {lead} Bewegungspunkte auf die Gegner
    und {points} Prozentpunkte Siegquote.
  card_weak: >-
    Die Karte {card} ist eine Niete. Wer sie statt einer anderen zieht, verliert {lead} Bewegungspunkte auf die Gegner und
    {points} Prozentpunkte Siegquote.
breakdowns:
  heading: Pannen
  text: "**{times}** Mal pro Rennen kommt ein Auto nicht vom Fleck, also in **{share}** aller Züge."
  caption: Pannen pro Rennen, nach dem Feld, auf dem das Auto stand. Die Zahlen auf der Straße sind Kosten.
  none: Jedes Auto konnte in jedem Zug fahren.
mines:
  heading: Minen
  text: In einem Rennen werden **{times}** Minen gelegt.
  caption: Minen pro Rennen, nach dem Feld, auf das sie gelegt wurden.
  none: Es wurde keine Mine gelegt.
shortcuts:
  heading: Abkürzungen
  fork: Zweigt ab bei
  saves: Gesparte Punkte
  share: Autos, die abbiegen
cards:
  heading: Boxenkarten
  method: >-
    Der **Wert** einer Karte sagt, was es bringt, sie irgendwann im Rennen statt einer anderen zu ziehen: an Vorsprung im
    Ziel und an Siegquote. Null heißt durchschnittlich, nicht nutzlos.
  lead: Vorsprung in Bewegungspunkten
  wins: Siegquote in Prozentpunkten
  unplayed: "**Kein Wert für {cards}:** Eine Regel, die nur im Kartentext steht, können die Bots nicht spielen."
  card: Karte
  plays: Pro Rennen gespielt
  dies: Verfällt auf der Hand
  note: Eine Karte verfällt auf der Hand, wenn das Rennen vorher endet oder sie durch eine Panne oder eine Waffe verloren geht.
vehicles:
  heading: Fahrzeuge
  text: >-
    Die Siegquoten des besten und des schlechtesten Fahrzeugs liegen **{gap}** Prozentpunkte auseinander. Bis zu {bound}
    gelten als ausgeglichen.
replay:
  race: Das Rennen
  chart: Rückstand in Punkten nach jeder Spielrunde, auf dem günstigsten Weg ins Ziel. Jede Linie ist ein Sitz.
  paths: Die Wege
  key: >-
    Jede Runde hat ihre eigene Spur, die erste liegt in Fahrtrichtung links. Ein **Ring** zeigt, wo ein Zug endete, und
    nennt die Spielrunde. Eine **schwarze Scheibe** ist eine Panne, eine **gepunktete Linie** ein Zurückwerfen und eine
    **gestrichelte Linie** ein Sprung aus der Sackgasse.
  won: Der Bot {bot} gewinnt in Spielrunde {round}.
  behind:
    one: "Dem Bot {bot} fehlt 1 Punkt bis zum Ziel: Platz {rank}."
    other: "Dem Bot {bot} fehlen {count} Punkte bis zum Ziel: Platz {rank}."
  stalled: Der Bot {bot} kommt nie ins Ziel.
  events:
    drift: Drifts
    shortcut: Abkürzungen
    play: Gespielte Karten
    mine: Gelegte Minen
    hit: Getroffen
    knocked_back: Zurückgeworfen
    stuck: Pannen
