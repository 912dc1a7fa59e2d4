stage: {one: "Stage {number}: {name}, 1 step", other: "Stage {number}: {name}, {count} steps"}
costs: "What a chip costs at each position: extra steps, and the points for lost CPs (×: not allowed)"
