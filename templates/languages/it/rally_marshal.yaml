title: Foglio del commissario
advice: Mostra tutti i percorsi. Tienilo coperto e giralo solo per risolvere una disputa.
face_down: "Foglio del commissario: da tenere coperto"
purpose: >-
  Svela i percorsi, quindi lo guarda una sola persona e solo per risolvere una disputa.
  I numeri sono **posizioni**: i passi dalla partenza, come nel roadbook.
chip_rule: >-
  Le tabelle valgono per **un gettone** e un pilota ancora alla partenza. Con più gettoni, a ogni pedina deve restare
  una via per l’arrivo. Una deviazione fa meno passi possibile fuori percorso, e poi meno passi in tutto.
named_stage: "Tappa {number}: {name}"
columns: {chip: Gettone, extra: Passi in più, lost: CP persi, detour: Deviazione, place: Luogo, node: Id, landmark: Riferimento}
barred: "Non ammesso: non resterebbe alcuna deviazione."
barred_cp: Non ammesso su un CP.
side_road: strada laterale
unplaced: Nomi e riferimenti che non hanno trovato posto sul tabellone
key:
  costly: Un gettone costa {cost} o più
  depends: Dipende dall’inseguitore
  cheap: Costa meno
  gift: "Un regalo: la deviazione è più corta"
  barred: Gettone non ammesso
