lap: "Start: {start}. Felder auf der Hauptstrecke: {spaces}. Eine Runde kostet {cost}."
shortcut: "Die Abkürzung von {fork} nach {end} kostet {cost} statt {bypassed}."
ramp: "Der Sprung von der Rampe hinter {fork} endet auf {end}. Dieser Weg kostet {cost} statt {bypassed}."
no_entry: "Die Sackgasse hinter {fork} ist gesperrt. Ein Sprung würde auf {end} enden und {cost} statt {bypassed} kosten."
