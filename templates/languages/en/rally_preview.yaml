stage: {one: "Stage {number}: {name}, 1 step", other: "Stage {number}: {name}, {count} steps"}
line: line {line}
sound: No problems.
more: {one: One more problem is not shown., other: "{count} more problems are not shown."}
costs: "What a chip costs at each position: extra steps, and the points for lost CPs (×: not allowed)"
