stalls: "Die Autos können ein Feld nicht bezahlen: Senke seine Kosten oder ergänze Treibstoffkarten. Zum Ansehen: {command}"
too_long: "Fahrt einen Kurs aus 4 Teilen, senke die höchsten Kosten oder setze laps: 2."
too_short: Fahrt einen längeren Kurs oder mehr Runden.
unfair_seats: "Starte forge tune. Mit finish_round: true hat jeder Platz gleich viele Züge."
settled_early: Ergänze Waffen, die zurückwerfen, damit man den Führenden einholen kann.
few_lead_changes: Ergänze Waffen oder ein teures Feld, vor dem das Feld zusammenrückt.
few_comebacks: Ergänze Waffen, die zurückwerfen, oder eine Abkürzung, die gesparten Treibstoff belohnt.
little_skill: "Schaffe Entscheidungen: Abkürzungen und teure Felder, über die Treibstoff und Drifts hinweghelfen."
