stage: {one: "Etappe {number}: {name}, 1 Schritt", other: "Etappe {number}: {name}, {count} Schritte"}
costs: "Was ein Chip an jeder Position kostet: zusätzliche Schritte und Punkte für verlorene CPs (×: nicht erlaubt)"
