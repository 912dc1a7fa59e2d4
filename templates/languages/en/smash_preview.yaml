lap: "Start: {start}. Spaces on the main line: {spaces}. A lap costs {cost}."
shortcut: "The shortcut from {fork} to {end} costs {cost} instead of {bypassed}."
ramp: "The ramp after {fork} lands on {end}. That way costs {cost} instead of {bypassed}."
no_entry: "The dead end after {fork} is closed. A ramp would land on {end}, and cost {cost} instead of {bypassed}."
