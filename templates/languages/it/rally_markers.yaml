title: Cartelli di tappa
advice: Se mancano su un tabellone con il codice {board}, ritagliali e posa ciascuno accanto al suo luogo.
crowded: Sul tabellone {board} manca lo spazio per alcuni cartelli. Ritagliali e, a ogni tappa, posali accanto ai loro luoghi.
