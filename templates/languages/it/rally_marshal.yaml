title: Foglio del commissario
advice: Mostra tutti i percorsi. Va tenuto coperto, salvo in caso di disaccordo.
face_down: "Foglio del commissario: da tenere coperto"
purpose: >-
  Svela i percorsi, quindi lo consulta una sola persona e solo in caso di disaccordo.
  I numeri sono le **caselle del percorso**, contate dalla partenza come nel roadbook.
by_pursuer: >-
  Le tabelle danno i passi in più che costa **un solo gettone**, a seconda di dove si trova l’inseguitore. Chi ha superato
  la svolta deve tornare indietro: **+3…+9** cresce di 2 a ogni casella. Gli incroci di una deviazione sono indicati con
  la casella o il settore. Con più gettoni fa fede il regolamento.
lost: {one: "**{cps} perso**", other: "**{cps} persi**"}
named_stage: "Tappa {number}: {name}"
columns: {chip: Blocco, pursuer: "Inseguitore in: passi in più", detour: Deviazione, place: Luogo, node: Id, landmark: Riferimento}
barred: "Vietato: non si può aggirare."
barred_cp: Vietato su un CP.
side_road: via laterale
unplaced: Nomi e riferimenti che non hanno trovato posto sul tabellone
key:
  costly: Costa sempre {cost} o più
  depends: Dipende da dove si trova
  cheap: Sempre meno di {cost}
  gift: Sempre un regalo
  barred: Gettone vietato
