title: "Testbericht: {name}"
method: >-
  **Hier haben Bots gespielt, keine Menschen.** Partien: {games}. Strecke: {sections}. Bots: {bots}. Regeln: {rules}.
  Startwert {seed}, Fassung {fingerprint}. Fehlerbalken und Klammern zeigen 95-%-Intervalle. Die Zahlen sind so genau, wie
  die Partien es hergeben.
default_rules: Grundspiel
verdict:
  run: "**Nächster Schritt:** {command}"
  fair:
    headline: Ein faires Spiel
    text: >-
      Bei {players} Personen liegen die Siegquoten der Sitze höchstens {bound} Prozentpunkte auseinander, und auch sonst
      fällt nichts auf.
  fair_but:
    headline: {one: Ein faires Spiel mit einem Befund, other: "Ein faires Spiel mit {count} Befunden"}
    text: Bei {players} Personen liegen die Siegquoten der Sitze höchstens {bound} Prozentpunkte auseinander.
  unfair:
    headline: Noch kein faires Spiel
    text: >-
      Bei {players} Personen hängt zu viel davon ab, wer zuerst zieht. Bessere die Strecke nach, bevor du sie druckst oder
      eine Regel änderst.
  too_close:
    headline: Zu knapp für ein Urteil
    text: >-
      Der beste und der schlechteste Sitz liegen {low} bis {high} Prozentpunkte auseinander, fair sind bis zu {bound}.
      Mehr Partien können es klären.
  not_judged:
    headline: Kein Urteil über die Fairness
    text: Fairness zeigt sich erst ab zwei Personen und mit demselben Bot auf jedem Sitz.
  too_few:
    headline: Zu wenige Partien für ein Urteil
    text: Weniger als {games} Partien wurden beendet. Die Zahlen unten sind nur ein erster Eindruck.
  stalls:
    headline: Manche Partien enden nie
    text: Solange das so ist, wird kein Spiel gedruckt. Der erste Befund sagt, wo sie stecken bleiben.
findings:
  heading: Befunde
  try: "**Vorschlag:** {advice}"
  any_advice: Ändere die Strecke oder ihre Regeloptionen und stelle die Fassungen mit forge compare nebeneinander.
  serious: Schwerwiegend
  mend: Verbesserungswürdig
  remark: Hinweis
  stalls: "{share} der Partien enden nie. Als erste blieb Partie {game} stecken ({section})."
  too_long: Eine Partie dauert {minutes} Minuten, doch kaum eine Gruppe spielt länger als {limit}.
  too_short: Eine Partie dauert nur {minutes} Minuten, kaum länger als der Aufbau.
  unfair_seats: >-
    Die Chancen sind ungleich verteilt. Sitz {best} gewinnt {best_rate} der Partien, Sitz {worst} nur {worst_rate}: ein
    Abstand von {gap} Prozentpunkten.
  settled_early: Wer gewinnt, liegt schon nach {share} der Partie endgültig vorn.
  few_lead_changes: Die Führung wechselt nur {changes} Mal pro Partie.
  few_comebacks: Wer zur Halbzeit ganz hinten liegt, gewinnt nur {share} der Partien.
  little_skill: >-
    Können lohnt sich kaum. Der Bot {bot} gewinnt {share} gegen {field}, und schon der Zufall brächte ihm {fair}.
seats:
  heading: Sitze
  tile: Prozentpunkte trennen die Siegquoten der Sitze. Fair sind bis zu {bound}.
  seat: Sitz {seat}
  caption: Siegquoten. Die gestrichelte Linie ist der faire Anteil.
length:
  heading: Spieldauer
  tile: Minuten mit {players} am Tisch.
  chart: Partien nach der Zahl ihrer Spielrunden, im Mittel {rounds}. Gerechnet wird mit {seconds} Sekunden pro Zug.
drama:
  heading: Spannung
  tile: Führungswechsel pro Partie.
  text: Die Führung wechselt **{changes}** Mal pro Partie, gemessen nach jeder Spielrunde.
  settled: Anteil der Partie, nach dem der Sieger endgültig vorn liegt
  comebacks: Partien, die gewinnt, wer zur Halbzeit Letzter war
skill:
  heading: Können
  tile: der Partien gewinnt der Bot {bot} gegen {field}. Der Zufall allein brächte {fair}.
  matter: "**Entscheidungen zählen.** Der Bot {bot} gewinnt {share} gegen {field}. Der Zufall allein brächte ihm {fair}."
  matter_little: "**Entscheidungen zählen ein wenig.** Der Bot {bot} gewinnt {share} gegen {field}. Der Zufall allein brächte ihm {fair}."
  no_edge: "**Abwägen bringt keinen Vorteil.** Der Bot {bot} gewinnt {share} gegen {field}, und schon der Zufall brächte ihm {fair}."
  cannot_tell: "**Ob Entscheidungen zählen, zeigen diese Partien nicht.** Der Bot {bot} gewinnt {share} gegen {field}. Der Zufall allein brächte ihm {fair}."
  deep: "Vorausdenken lohnt sich: {bot} spielt jede Möglichkeit durch und gewinnt {share} gegen {field}."
  shallow: "Jede Möglichkeit durchzuspielen bringt gegen {field} keinen erkennbaren Vorteil: {bot} gewinnt {share}."
  undecided: "Ob es sich lohnt, jede Möglichkeit durchzuspielen, bleibt offen: {bot} gewinnt {share} gegen {field}."
  ask: "Ein Bot, der weiter vorausdenkt, findet vielleicht mehr: Probier es mit --expert."
  text: Jeder Bot spielt reihum auf jedem Sitz gegen lauter schwächere.
  rung: "{bot} gegen {field}"
replay:
  title: "{name}, Partie {game}"
  method: Eine Partie unter Bots. Startwert {seed}, Fassung {fingerprint}.
lost:
  title: "Wo sich jemand verfahren hat: {name}"
  method:
    one: Aus einer echten Partie der Fassung {fingerprint}.
    other: Aus {count} echten Partien der Fassung {fingerprint}.
