line: Zeile {line}
sound: Keine Probleme.
more: {one: Ein weiteres Problem ist nicht aufgeführt., other: "{count} weitere Probleme sind nicht aufgeführt."}
