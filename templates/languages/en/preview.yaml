line: line {line}
sound: No problems.
more: {one: One more problem is not shown., other: "{count} more problems are not shown."}
