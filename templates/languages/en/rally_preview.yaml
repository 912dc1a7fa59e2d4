stage: {one: "Stage {number}: {name}, 1 step", other: "Stage {number}: {name}, {count} steps"}
cost_range: "What a chip costs a pursuer, with lost CPs. Solid: at the least. Pale: at the most. ×: not allowed"
