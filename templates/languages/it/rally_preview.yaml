stage: {one: "Tappa {number}: {name}, 1 passo", other: "Tappa {number}: {name}, {count} passi"}
line: riga {line}
sound: Nessun problema.
more: {one: Un altro problema non è mostrato., other: "Altri {count} problemi non sono mostrati."}
costs: "Quanto costa un gettone in ogni posizione: passi in più e punti per i CP persi (×: non ammesso)"
