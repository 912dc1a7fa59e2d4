/** The card for the selected space. */

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { problemsAt } from "../problems.js";
import { inspector } from "../settings.js";
import { edit } from "../track.js";
import { button, checkbox, choice, field, group, numbered, numberInput } from "../widgets.js";
import { circuit, drawing, selectedSpace, set, smash } from "./state.js";

/** @param {Track} track @param {import("../viewport.js").Viewport} viewport */
export function smashInspector(track, viewport) {
  const shown = selectedSpace();
  if (!shown || smash.sketch) return null;
  const { id: space, cost, marks, pos } = shown;
  const setCost = (/** @type {number | null} */ cost) => edit("set_cost", { space, cost });
  const toggles = Object.entries(drawing().marks).map(([mark, { name }]) =>
    button([icon(`smash_${mark}`), name], () => edit("toggle_mark", { space, mark }), {
      "aria-pressed": marks.includes(mark),
    }),
  );
  const axes = ["East", "North"].map((label, axis) =>
    field(
      label,
      numberInput(pos[axis], (value) => edit("move_space", { space, pos: pos.with(axis, value) }), { step: "any" }),
    ),
  );
  const raced = drawing().tiled ? circuit() : drawing();
  const start = () => edit("set_start", { circuit: drawing().tiled ? smash.circuit : null, space });
  return inspector(
    {
      title: space,
      key: space,
      noun: "space",
      left: viewport.isFarRight(shown.at),
      close: () => set({ selected: null }),
      remove: () => edit("delete_space", { space }),
    },
    problemsAt(track.problems, [space]),
    group(
      "Cost",
      h(
        "div.row",
        {},
        choice("Usual costs", cost, numbered([1, 2, 3, 4, 5]), setCost),
        numberInput(cost, setCost, { min: 1, "aria-label": "Cost", class: "short" }),
      ),
    ),
    group("Marks", h("div.toggles", {}, toggles)),
    checkbox("It lies on a shortcut", shown.shortcut, (shortcut) => edit("set_shortcut", { space, shortcut })),
    raced &&
      shown.may_start &&
      button("Start and finish here", start, { icon: "smash_flag", disabled: raced.start === space }),
    h("div.row", {}, axes),
  );
}
