lap: "Partenza: {start}. Quadranti della pista principale: {spaces}. Un giro costa {cost}."
shortcut: "La scorciatoia da {fork} a {end} costa {cost} invece di {bypassed}."
ramp: "Dalla rampa dopo {fork} si atterra su {end}. Questa via costa {cost} invece di {bypassed}."
no_entry: "Il vicolo cieco dopo {fork} è chiuso. Con la rampa si atterrerebbe su {end}, al costo di {cost} invece di {bypassed}."
