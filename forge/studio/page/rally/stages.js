/** The stages, and the roadbook of the one in hand. */

import { h } from "../dom.js";
import { state } from "../store.js";
import { edit } from "../track.js";
import { button, counted, iconButton, section, textInput } from "../widgets.js";
import { roadbook } from "./roadbook.js";
import { drawing, rally, set, stage } from "./state.js";

/** @param {Track} track @param {(spots: string[]) => void} showSpots */
export function stagesPanel(track, showSpots) {
  const [{ stages }, shown] = [drawing(), stage()];
  const begin = () => set({ tool: "route", selected: null, draft: stages.at(-1)?.route.slice(-1) ?? [] });
  return [
    h("ol.list", { "aria-label": "Stages" }, stages.map(stageItem)),
    button("New stage", begin, { icon: "plus", "aria-pressed": Boolean(rally.draft) }),
    shown && !rally.draft && section("Roadbook", ownRoadbook(track, showSpots)),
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

/** @param {Track} track @param {(spots: string[]) => void} showSpots */
function ownRoadbook(track, showSpots) {
  const show = (/** @type {string} */ dot) => (set({ tool: "select", selected: { node: dot } }), showSpots([dot]));
  return roadbook(track, { variant: state.variant, number: rally.stage + 1 }, { show });
}
