stalls: "Die Autos können ein Feld nicht bezahlen: Senke seine Kosten oder ergänze Treibstoffkarten. Zum Ansehen: {command}"
too_long: Wähle einen kürzeren Kurs oder weniger Runden, oder senke die höchsten Kosten.
too_short: Wähle einen längeren Kurs oder mehr Runden.
unfair_seats: >-
  Starte forge mend. Bleiben die Chancen ungleich, sucht forge tune nach Regeloptionen: Mit finish_round: true hat jeder
  Sitz gleich viele Züge.
settled_early: Ergänze Waffen, die zurückwerfen, damit man den Führenden einholen kann.
few_lead_changes: Ergänze Waffen oder ein teures Feld, vor dem die Autos zusammenrücken.
few_comebacks: Ergänze Waffen, die zurückwerfen, oder eine Abkürzung, die gesparten Treibstoff belohnt.
little_skill: "Schaffe Entscheidungen: Abkürzungen und teure Felder, über die Treibstoff und Drifts hinweghelfen."
uneven_vehicles: Starte forge mend, das den ganzen Satz ausgleicht. Oder gib {worst} von Hand mehr Panzerung oder {best} weniger.
many_breakdowns: Senke die höchsten Kosten oder ergänze Boxenstopps und Treibstoffkarten.
wall: Senke die Kosten von {ahead} oder mache {space} zum Beschleuniger.
shortcut_unused: Senke die Kosten von {first} oder lass die Abkürzung mehr von der Hauptstrecke überspringen.
shortcut_always_taken: Erhöhe die Kosten von {first} oder stelle einen Geschützturm darauf.
card_dies: Starte forge mend, nimm weniger Exemplare von {card} in den Stapel oder mache die Karte stärker.
card_strong: Starte forge mend oder senke die Stärke von {card}.
card_weak: Starte forge mend, erhöhe die Stärke von {card} oder nimm weniger davon in den Stapel.
