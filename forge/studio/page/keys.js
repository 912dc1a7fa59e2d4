/** The keys that work everywhere, and the list of all keys. */

import { h } from "./dom.js";
import { PAGES } from "./pages.js";
import { takeBack } from "./play/game.js";
import { state } from "./store.js";
import { redo, undo } from "./track.js";
import { button } from "./widgets.js";

const KEYS = [
  ["Ctrl+Z, Ctrl+Shift+Z", "Undo and redo (⌘ on a Mac). Every edit is saved at once"],
  ["The letter on a tool", "Take that tool"],
  ["Arrows", "Move the cursor over the map"],
  [". and ,", "Put the cursor on the next or the previous place"],
  ["Enter or Space", "Click at the cursor"],
  ["Shift+arrows", "Drag what is under the cursor: move a place, or bend a road"],
  ["Alt, while dropping", "Keep the roads' steps as they are"],
  ["1 to 9", "Set the cost of the selected space"],
  ["Delete", "Delete what is selected"],
  ["Esc", "End a road, drop the selection, go back to Select"],
  ["+, − and 0", "Zoom in, zoom out, and show everything"],
  ["Play: a letter, H, Backspace, Esc", "Take that choice, get a hint, take back, skip ahead"],
  ["Print: ← and →", "Turn the page"],
  ["?", "This list"],
];

export function showKeys() {
  document.querySelector("dialog")?.showModal();
}

export function keyHelp() {
  const rows = KEYS.map(([keys, meaning]) => [h("dt", {}, h("kbd", {}, keys)), h("dd", {}, meaning)]);
  const close = () => document.querySelector("dialog")?.close();
  return h("dialog", { "aria-label": "Keys" }, h("h2", {}, "Keys"), h("dl", {}, rows), button("Close", close));
}

export function listenForKeys() {
  addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (state.track && !target.closest("dialog") && pressed(event, target)) event.preventDefault();
  });
}

/** Whether the key was one of ours. @param {KeyboardEvent} event @param {HTMLElement} target */
function pressed(event, target) {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    // A field that is being typed in has an undo of its own.
    if (key !== "s" && target.matches("[data-typing]")) return false;
    if (state.page === "play") return key === "z" && (takeBack(), true);
    if (key === "y" || (key === "z" && event.shiftKey)) redo();
    else if (key === "z") undo();
    else if (key === "s") target.blur();
    return ["y", "z", "s"].includes(key);
  }
  if (target.matches("input:not([type=checkbox]), textarea, select") && key !== "escape") return false;
  if (key === "?") return (showKeys(), true);
  return PAGES[state.page].key(event);
}
