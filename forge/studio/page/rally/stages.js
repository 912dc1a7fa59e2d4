/** The stages, and the roadbook of the one in hand. */

import { h } from "../dom.js";
import { get } from "../server.js";
import { about, setter } from "../store.js";
import { edit } from "../track.js";
import { button, counted, iconButton, section, textInput } from "../widgets.js";
import { board, drawing, rally, set, stage } from "./state.js";

/** @type {{key: string, rows: RoadbookRow[], more: number, trouble: string}} */
const book = { key: "", rows: [], more: 0, trouble: "" };
const setBook = setter(book);

/** @param {Track} track @param {(spots: string[]) => void} showSpots */
export function stagesPanel(track, showSpots) {
  const [{ stages }, shown] = [drawing(), stage()];
  const begin = () => set({ tool: "route", selected: null, draft: stages.at(-1)?.route.slice(-1) ?? [] });
  return [
    h("ol.list", { "aria-label": "Stages" }, stages.map(stageItem)),
    button("New stage", begin, { icon: "plus", "aria-pressed": Boolean(rally.draft) }),
    shown && !rally.draft && section("Roadbook", roadbook(track, shown, showSpots)),
  ];
}

/** @param {Stage} listed @param {number} index */
function stageItem({ name, colour, length, cps }, index) {
  const number = h("i.number", { style: { "--colour": colour } }, index + 1);
  const facts = h("small", {}, length === null ? "has errors" : `${length} steps · ${counted(cps.length, "CP")}`);
  const inHand = index === rally.stage && !rally.draft;
  return h(
    "li",
    { "aria-current": inHand },
    button([number, h("b", {}, name), facts], () => set({ stage: index, draft: null }), { class: "item" }),
    inHand &&
      h(
        "div.row",
        {},
        textInput(name, (name) => edit("rename_stage", { stage: index, name }), { "aria-label": "Stage's name" }),
        button("Reverse", () => edit("reverse_stage", { stage: index })),
        iconButton("bin", `Delete ${name}`, () => edit("delete_stage", { stage: index })),
      ),
  );
}

/** @param {Track} track @param {Stage} shown @param {(spots: string[]) => void} showSpots */
function roadbook(track, shown, showSpots) {
  if (shown.length === null) return h("p.help", {}, "The roadbook is back when this route is sound: see Problems.");
  const key = JSON.stringify([about(), track.revision, rally.stage]);
  if (key !== book.key) {
    book.key = key;
    get("rally/roadbook", { ...about(), number: rally.stage + 1 })
      .catch((failure) => ({ rows: [], more: 0, trouble: failure.message }))
      .then((found) => book.key === key && setBook({ trouble: "", ...found }));
  }
  const rows = book.rows.map(({ picture, dot, total, cap }) => {
    const alt = `At ${total}, ${board().title(dot)}: ${cap === null ? "the finish" : `head ${cap}°`}`;
    const show = () => (set({ tool: "select", selected: { node: dot } }), showSpots([dot]));
    return h("li", {}, button(h("img", { src: picture, alt }), show));
  });
  return [h("ol.roadbook", {}, rows), h("p.help", {}, book.trouble, book.more > 0 && `Print shows ${book.more} more.`)];
}
