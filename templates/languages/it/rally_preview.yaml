stage: {one: "Tappa {number}: {name}, 1 passo", other: "Tappa {number}: {name}, {count} passi"}
cost_range: "Quanto costa un blocco all’inseguitore, CP persi compresi. Pieno: minimo. Chiaro: massimo. ×: vietato"
