/** The Draw page: a game's map with its tools, the odds below it, and a panel beside it. */

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { improvePanel } from "./improve.js";
import { oddsStrip } from "./odds.js";
import { problemsPanel, problemsTitle } from "./problems.js";
import { rallyDesk } from "./rally/desk.js";
import { smashDesk } from "./smash/desk.js";
import { setter, state } from "./store.js";
import { button, choice } from "./widgets.js";

/** @type {Record<string, Desk>} */
const DESKS = { rally: rallyDesk, smash: smashDesk };

const own = { tab: "", opened: "" };
const set = setter(own);

/** @param {Track | null} track */
function deskOf(track) {
  return track?.drawing && track.game ? DESKS[track.game.key] : null;
}

/** @param {Track} track */
export function drawPage(track) {
  const desk = deskOf(track);
  const opened = track.copyOf ?? track.track;
  if (own.opened !== opened) {
    Object.assign(own, { opened, tab: track.ok ? "" : "problems" });
    for (const other of Object.values(DESKS)) other.reset();
  }
  const showSpots = (/** @type {string[]} */ spots) => desk?.showSpots(spots);
  /** @type {Panel[]} */
  const panels = [
    ...(track.editable && desk ? desk.panels(track) : []),
    { key: "problems", title: problemsTitle(track), view: () => problemsPanel(track, showSpots) },
    { key: "improve", title: "Improve", view: () => improvePanel(track, showSpots) },
  ];
  const panel = panels.find(({ key }) => key === own.tab) ?? panels[0];
  const tabs = panels.map(({ key, title }) => /** @type {[string, Children]} */ ([key, title]));
  return h(
    "div.draw",
    {},
    h("div.map", { key: panel.wide && panel.key }, panel.wide?.() ?? (desk ? map(track, desk) : nothing(track))),
    oddsStrip(track, (tab) => set({ tab })),
    h(
      "aside.panel",
      {},
      choice("Panels", panel.key, tabs, (tab) => set({ tab }), "tabs"),
      h("div.content", { key: panel.key }, panel.view()),
    ),
  );
}

/** @param {Track} track @param {Desk} desk */
function map(track, desk) {
  const shown = desk.map(track);
  const tools = desk.tools.map(({ key, title, icon: picture, letter }) =>
    button([icon(picture), h("span", {}, title), h("kbd", {}, letter)], () => take(desk, key), {
      "aria-pressed": key === shown.tool,
      "aria-label": title,
      "aria-keyshortcuts": letter,
    }),
  );
  const broken = "This file is not valid YAML, so only its sound lines are shown. Mend it in a text editor.";
  return [
    desk.viewport.element,
    track.editable && h("div.tools", { role: "toolbar", "aria-label": "Tools" }, tools),
    h("div.over", {}, h("div.hint", {}, track.editable ? shown.hint : broken), h("div.layers", {}, shown.layers)),
    track.editable && shown.inspector,
    desk.viewport.buttons(desk.showAll),
    shown.status && h("div.status", {}, shown.status),
  ];
}

/** The keys go on working on the map. @param {Desk} desk @param {string} tool */
function take(desk, tool) {
  desk.take(tool);
  desk.viewport.element.focus({ preventScroll: true });
}

/** @param {Track} track */
function nothing(track) {
  const why = track.game
    ? `The studio cannot draw ${track.game.title}. Edit the file in a text editor: odds and print follow each save.`
    : "Too little of this file is sound to draw it. Mend its problems in a text editor, and it shows when you save.";
  return h("p.empty", {}, why);
}

/** Whether the key did something. @param {KeyboardEvent} event */
export function drawKey(event) {
  const desk = deskOf(state.track);
  if (!desk?.viewport.element.isConnected || event.altKey) return false;
  const tool = desk.tools.find(({ letter }) => letter === event.key.toUpperCase());
  if (tool) take(desk, tool.key);
  else if (event.key === "+" || event.key === "=") desk.viewport.zoomBy(1.5);
  else if (event.key === "-") desk.viewport.zoomBy(1 / 1.5);
  else if (event.key === "0") desk.showAll();
  else return desk.key(event.key === "Backspace" ? "Delete" : event.key);
  return true;
}
