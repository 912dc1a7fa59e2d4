stalls: "Le auto non riescono a pagare una casella: abbassane il costo, o aggiungi carte carburante. Per vederlo: {command}"
too_long: Corri su un circuito più corto o per meno giri, o abbassa i costi più alti.
too_short: Corri su un circuito più lungo, o per più giri.
unfair_seats: "Esegui forge tune. Con finish_round: true ogni posto gioca lo stesso numero di turni."
settled_early: Aggiungi armi che fanno arretrare, così chi è in testa può essere ripreso.
few_lead_changes: Aggiungi armi, o una casella cara dove il gruppo si ricompatta.
few_comebacks: Aggiungi armi che fanno arretrare, o una scorciatoia che premi il carburante risparmiato.
little_skill: "Aggiungi scelte: scorciatoie e caselle care, da superare con carburante e derapate."
uneven_vehicles: Dai più corazza a {worst}, o meno a {best}. forge tune propone una serie completa.
many_breakdowns: Abbassa i costi più alti, o aggiungi pit stop e carte carburante.
wall: Abbassa il costo di {ahead}, o fai di {space} un acceleratore.
shortcut_unused: Abbassa il costo di {first}, o fa’ che la scorciatoia salti più caselle del percorso principale.
shortcut_always_taken: Alza il costo di {first}, o mettici una torretta.
card_dies: Metti meno copie di {card}, o rendila più forte o meno cara da giocare.
card_strong: Abbassa la forza di {card}, o alza quella delle altre carte.
card_weak: Alza la forza di {card}, o mettine meno copie.
