title: Etappenschilder
advice: Fehlen diese Schilder auf einem Spielplan mit dem Code {board}, ausschneiden und jedes neben seinen Ort legen.
crowded: Auf dem Spielplan {board} fehlt für einige Schilder der Platz. Ausschneiden und je Etappe neben ihre Orte legen.
