/** Beside the board: how everyone stands, the roadbook, and the story so far. */

import { h } from "../dom.js";
import { roadbook } from "../rally/roadbook.js";
import { address } from "../server.js";
import { setter, state } from "../store.js";
import { button, choice, counted, seatBadge, section } from "../widgets.js";
import { game, ready } from "./game.js";
import { forget, wrongTurns } from "./kept.js";
import { scene } from "./scene.js";

const MOST_TURNS = 80;

const own = {
  tab: "roadbook",
  /** @type {Told | null} The game as it was when the table last caught up: figures must not run ahead of the pawns. */
  settled: null,
};
const set = setter(own);

/** A card as it is printed. @param {string} name */
export function cardPicture(name) {
  const { track, revision } = state.track ?? {};
  return address("art", { track, revision, variant: game.saved?.variant, name, pixels: 620 });
}

/** @param {Track} track @param {Told} now */
export function gamePanel(track, now) {
  if (!scene.running || !game.saved?.history.length) own.settled = now;
  const told = own.settled ?? now;
  const early = scene.running && told === now;
  /** @type {Record<string, [string, () => Children]>} */
  const tabs = {
    ...(told.stage && { roadbook: ["Roadbook", () => book(track, told)] }),
    story: ["Story", () => story(told)],
    ...(told.stage && {
      wrong: ["Wrong turns", () => wrongTurnList() ?? h("p.help", {}, "Nobody has taken a wrong road yet.")],
    }),
    ...(told.seats[0].vehicle && { vehicles: ["Vehicles", () => vehicles(told)] }),
  };
  const tab = own.tab in tabs ? own.tab : "story";
  const titles = Object.entries(tabs).map(([key, [title]]) => /** @type {[string, string]} */ ([key, title]));
  return [
    h(
      "div.standings",
      {},
      h("h2", {}, told.heading),
      h(
        "ol",
        { "aria-label": "Standings" },
        told.seats.map((seat) => standing(seat, early)),
      ),
    ),
    choice("Panels", tab, titles, (tab) => set({ tab }), "tabs"),
    h("div.content", { key: tab }, tabs[tab][1]()),
  ];
}

/** @param {Standing} standing @param {boolean} early */
function standing({ seat, name, bot, facts, vehicle }, early) {
  const acting = scene.running ? scene.beats.at(-1)?.seat : game.told?.seat;
  const who = [bot === "player" ? "person" : `${bot} bot`, vehicle?.name].filter(Boolean).join(" · ");
  return h(
    "li",
    { "aria-current": seat === acting },
    seatBadge(seat),
    h("span", {}, h("b", {}, name), " ", h("small", {}, who)),
    h("small.facts", {}, early ? "On the grid" : facts.filter(Boolean).join(" · ")),
  );
}

/** @param {Track} track @param {Told} told */
function book(track, { stage = 1, junction }) {
  return roadbook(
    track,
    { variant: game.saved?.variant, number: stage },
    { at: junction?.entry.number, marked: ready() },
  );
}

/** @param {Told} told */
function vehicles({ seats }) {
  const cards = seats.map(
    ({ seat, vehicle }) =>
      vehicle && h("li", {}, h("img", { src: cardPicture(vehicle.art), alt: vehicle.name }), seatBadge(seat)),
  );
  return h("ol.vehicles", {}, cards);
}

/** The latest turns, each a list of beats. @param {number} most */
export function lastTurns(most) {
  return [...Map.groupBy(scene.beats, ({ turn }) => turn).values()].slice(-most);
}

/** @param {Beat[]} beats @param {Told} told */
export function paragraph(beats, { seats }) {
  const { seat } = beats[0];
  const text = beats.map(({ text }) => text).join(" ");
  return seat
    ? h("p", {}, seatBadge(seat), h("b", {}, ` ${seats[seat - 1].name}: `), text)
    : h("p", {}, h("b", {}, text));
}

/** @param {Told} told */
function story(told) {
  const turns = lastTurns(MOST_TURNS).reverse();
  return h(
    "ol.story",
    { "aria-label": "Story, the latest first" },
    turns.map((beats) => h("li", {}, paragraph(beats, told))),
  );
}

export function wrongTurnList() {
  const items = wrongTurns().map(({ stage, place, total, wrong, asked }) =>
    h(
      "li.card",
      {},
      h("p", {}, h("b", {}, place)),
      h("p.help", {}, `${stage}, entry at ${total}: ${counted(wrong, "wrong turn")} in ${counted(asked, "attempt")}`),
    ),
  );
  if (!items.length) return null;
  return section(
    "Entries that misled",
    h("ol.cards", { "aria-label": "Wrong turns" }, items),
    h("p.help", {}, "Draw shows them as a layer. A landmark, a note or a wider angle makes an entry clearer."),
    button("Count afresh", () => forget("turnings")),
  );
}
