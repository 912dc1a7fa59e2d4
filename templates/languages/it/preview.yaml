line: riga {line}
sound: Nessun problema.
more: {one: Un altro problema non è mostrato., other: "Altri {count} problemi non sono mostrati."}
