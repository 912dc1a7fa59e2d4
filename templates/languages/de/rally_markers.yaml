title: Etappenschilder
advice: Fehlen diese Schilder auf einem Spielplan mit dem Code {board}, schneidet sie aus und legt jedes neben seinen Ort.
crowded: Auf dem Spielplan {board} fehlt für einige Schilder der Platz. Schneidet sie aus und legt die der laufenden Etappe neben ihre Orte.
