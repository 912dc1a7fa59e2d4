/** The Play page. */

import { h } from "../dom.js";
import { update } from "../store.js";
import { button } from "../widgets.js";
import { playBoard } from "./board.js";
import { askForHint, choose, game, leave, LETTERS, openOffers, resume, takeBack } from "./game.js";
import { gamePanel } from "./panel.js";
import { scene, skip } from "./scene.js";
import { chosenSection, seating } from "./seating.js";
import { narration, pickedUp, tray } from "./tray.js";

/** @param {Track} track */
export function playPage(track) {
  if (!track.ok)
    return h(
      "p.empty",
      {},
      "A track with errors cannot be played. ",
      button("Show them", () => update({ page: "draw" })),
    );
  resume(track);
  const { saved, told, trouble, waiting, recalling } = game;
  if (recalling) return null;
  if (trouble) return h("p.empty", { role: "alert" }, trouble, " ", button("New game", leave));
  if (saved && !told) return h("p.empty", { role: "status" }, `${waiting}…`);
  return h(
    "div.play",
    {},
    h(
      "div.map",
      {},
      h("div", {}, playBoard(track, saved ? saved.section : chosenSection())),
      told && [narration(told), pickedUp(told)],
    ),
    told && tray(told),
    h("aside.panel", { key: Boolean(told) }, told ? gamePanel(track, told) : h("div.content", {}, seating(track))),
  );
}

/** Whether the key did something. @param {KeyboardEvent} event */
export function playKey({ key, altKey }) {
  const offer = openOffers()[LETTERS.indexOf(key.toUpperCase())];
  if (altKey) return false;
  if (offer) choose(offer);
  else if (key.toLowerCase() === "h") askForHint();
  else if (key === "Backspace") takeBack();
  else if (key === "Escape" && scene.running) skip();
  else return false;
  return true;
}
