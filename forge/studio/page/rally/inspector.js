/** The card for the selected place or road. */

import { h } from "../dom.js";
import { problemsAt } from "../problems.js";
import { inspector, pictureButton } from "../settings.js";
import { edit } from "../track.js";
import { button, checkbox, choice, field, group, numberInput, select, spokenOptions, textInput } from "../widgets.js";
import { unbend } from "./dragging.js";
import { board, drawing, rally, selection, set, stage } from "./state.js";
import { split } from "./tools.js";

const close = () => set({ selected: null });

/** @param {Record<string, Pictured>} things @returns {[string, Children, string][]} */
function pictured(things) {
  return Object.entries(things).map(([key, { name, picture }]) => [key, h("img", { src: picture, alt: "" }), name]);
}

/** @param {Look} look */
export const hazardOptions = (look) => pictured(look.hazards);

/** @param {Spot} spot @param {Look} look @param {string} label */
function hazardField({ id, hazard }, look, label) {
  const take = (/** @type {string} */ kind) => edit("set_hazard", { dot: id, hazard: kind === hazard ? null : kind });
  return group(label, choice(label, hazard ?? "", hazardOptions(look), take, "pictures"));
}

/** @param {Track} track @param {Look} look @param {import("../viewport.js").Viewport} viewport */
export function rallyInspector(track, look, viewport) {
  const { node, road, dot, bend } = selection();
  if (rally.sketch) return null;
  const left = viewport.isFarRight(node?.at ?? dot?.at ?? road?.via[bend ?? 0] ?? road?.line[0] ?? [0, 0]);
  return node ? place(track, node, look, left) : road && roadCard(track, road, dot, bend, look, left);
}

/** @param {Track} track @param {RallyNode} shown @param {Look} look @param {boolean} left */
function place(track, shown, look, left) {
  const node = shown.id;
  const change = (/** @type {string} */ field, /** @type {string} */ value) => edit("set_node", { node, field, value });
  /** @type {[number, string][]} */
  const dangers = [
    [0, "None"],
    [1, "!"],
    [2, "!!"],
    [3, "!!!"],
  ];
  return inspector(
    { title: board().title(node), key: node, noun: "place", left, close, remove: () => edit("delete_node", { node }) },
    problemsAt(track.problems, [node]),
    field(
      "Label",
      textInput(shown.label, (text) => change("label", text), { placeholder: "A name on the board" }),
    ),
    h(
      "details",
      {},
      h(
        "summary",
        {},
        "Landmark",
        Object.hasOwn(look.landmarks, shown.landmark)
          ? h("img", { src: look.landmarks[shown.landmark].picture, alt: shown.landmark })
          : `: ${shown.landmark || "none"}`,
      ),
      choice(
        "Landmark",
        shown.landmark,
        pictured(look.landmarks),
        (name) => change("landmark", name === shown.landmark ? "" : name),
        "pictures",
      ),
      pictureButton("A picture of my own", ({ image }) => change("landmark", image)),
    ),
    hazardField(shown, look, "Hazard"),
    onRoute(node),
    h(
      "details",
      {},
      h("summary", {}, "More"),
      group(
        "Danger, in the roadbook",
        choice("Danger", shown.danger ?? 0, dangers, (level) => edit("set_danger", { node, level })),
      ),
      exactly(shown),
    ),
  );
}

/** Its part in the stage in hand. @param {string} node */
function onRoute(node) {
  const [shown, values] = [stage(), { stage: rally.stage, node }];
  if (!shown) return null;
  const { name, route, cps, notes } = shown;
  const note = Object.hasOwn(notes, node) ? notes[node] : "";
  return group(
    `In ${name}`,
    route.slice(1, -1).includes(node) &&
      checkbox("A checkpoint (CP)", cps.includes(node), () => edit("toggle_cp", values)),
    route.includes(node) &&
      textInput(note, (text) => edit("set_note", { ...values, text }), {
        placeholder: "A note in the roadbook",
        "aria-label": "Note",
      }),
    h(
      "div.row",
      {},
      button("Start here", () => edit("start_at", values), { disabled: route[0] === node }),
      button("Finish here", () => edit("end_at", values), { disabled: route.at(-1) === node }),
    ),
  );
}

/** What the mouse does, by typing. @param {RallyNode} shown */
function exactly({ id: node, pos }) {
  const rename = async (/** @type {string} */ name) => {
    const made = (await edit("rename_node", { node, name }))?.made;
    if (made) set({ selected: { node: made } });
  };
  const axes = ["East", "North"].map((label, axis) =>
    field(
      label,
      numberInput(pos[axis], (value) => edit("move_node", { node, pos: pos.with(axis, value) }), { step: "any" }),
    ),
  );
  const others = drawing().nodes.filter(({ id }) => id !== node && !board().joining(node, id));
  const goals = others.map(({ id }) => /** @type {[string, string]} */ ([id, board().title(id)]));
  const join = (/** @type {string} */ target) => target && edit("add_road", { source: node, target });
  return [
    h("div.row", {}, field("Id", textInput(node, rename, { required: true })), axes),
    field("A new road to", select("", [["", "…"], ...goals], join)),
  ];
}

/** @param {Track} track @param {Road} shown @param {Spot | undefined} dot @param {number | undefined} bend @param {Look} look @param {boolean} left */
function roadCard(track, shown, dot, bend, look, left) {
  const road = shown.name;
  const surfaces = spokenOptions(Object.keys(look.surfaces));
  return inspector(
    {
      title: `${board().title(shown.source)} – ${board().title(shown.target)}`,
      key: road,
      noun: "road",
      left,
      close,
      remove: () => edit("delete_road", { road }),
    },
    problemsAt(
      track.problems,
      shown.dots.map((_, index) => `${road}:${index + 1}`),
    ),
    field(
      "Steps",
      numberInput(shown.steps, (steps) => edit("set_steps", { road, steps }), { min: 1 }),
    ),
    group(
      "Surface",
      choice("Surface", shown.surface, surfaces, (surface) => edit("set_surface", { road, surface })),
    ),
    dot && hazardField(dot, look, "Hazard on this dot"),
    h(
      "div.row",
      {},
      dot && button("Split here", () => split(dot.id)),
      bend !== undefined && button("Remove bend", () => unbend(shown, bend)),
      shown.via.length > 0 && button("Straighten", () => edit("bend_road", { road, via: [] })),
    ),
  );
}
