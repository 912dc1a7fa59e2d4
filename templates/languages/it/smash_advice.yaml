stalls: "Le auto non riescono a pagare un quadrante: abbassane il costo, o aggiungi carte carburante. Per vederlo: {command}"
too_long: Corri su un circuito più corto o per meno giri, o abbassa i costi più alti.
too_short: Corri su un circuito più lungo, o per più giri.
unfair_seats: "Esegui forge mend. Se i posti restano distanti, forge tune cerca tra le opzioni delle regole: con finish_round: true ogni posto gioca lo stesso numero di turni."
settled_early: Aggiungi armi che fanno arretrare, così chi è in testa può essere ripreso.
few_lead_changes: Aggiungi armi, o un quadrante caro dove il gruppo si ricompatta.
few_comebacks: Aggiungi armi che fanno arretrare, o una scorciatoia che premi il carburante risparmiato.
little_skill: "Aggiungi scelte: scorciatoie e quadranti cari, da superare con carburante e derapate."
uneven_vehicles: Esegui forge mend, che pareggia tutta la serie. A mano, dai più armatura a {worst}, o meno a {best}.
many_breakdowns: Abbassa i costi più alti, o aggiungi pit stop e carte carburante.
wall: Abbassa il costo di «{ahead}», o fai di «{space}» una zona di accelerazione.
shortcut_unused: Abbassa il costo di «{first}», o fa’ che la scorciatoia salti più quadranti della pista principale.
shortcut_always_taken: Alza il costo di «{first}», o mettici una torretta.
card_dies: Esegui forge mend, oppure metti meno copie di {card} o rendila più forte.
card_strong: Esegui forge mend, o indebolisci {card}.
card_weak: Esegui forge mend, oppure rafforza {card} o mettine meno copie.
