stage: {one: "Etappe {number}: {name}, 1 Schritt", other: "Etappe {number}: {name}, {count} Schritte"}
cost_range: "Was ein Chip den Verfolger kostet, samt verlorener CPs. Kräftig: mindestens. Blass: höchstens. ×: verboten"
