stage: {one: "Etappe {number}: {name}, 1 Schritt", other: "Etappe {number}: {name}, {count} Schritte"}
line: Zeile {line}
sound: Keine Probleme.
more: {one: Ein weiteres Problem ist nicht aufgeführt., other: "{count} weitere Probleme sind nicht aufgeführt."}
costs: "Was ein Chip an jeder Position kostet: zusätzliche Schritte und Punkte für verlorene CPs (×: nicht erlaubt)"
