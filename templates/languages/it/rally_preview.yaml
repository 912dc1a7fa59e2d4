stage: {one: "Tappa {number}: {name}, 1 passo", other: "Tappa {number}: {name}, {count} passi"}
costs: "Quanto costa un gettone in ogni posizione: passi in più e punti per i CP persi (×: non ammesso)"
