/** A track's circuits and tiles, or a plain loop's few settings. */

import { h } from "../dom.js";
import { nameAndLogo, rulesSection, sizeSection } from "../settings.js";
import { update } from "../store.js";
import { edit } from "../track.js";
import { button, checkbox, counted, group, iconButton, section, select, spokenOptions, textInput } from "../widgets.js";
import { drawing, set, smash } from "./state.js";

const SIDES = spokenOptions(["north", "east", "south", "west"]);
/** @type {Record<string, string>} */
const BENDS = { 90: "↱", 0: "↑", "-90": "↰" };

/** @param {Track} track */
export function circuitsPanel(track) {
  const { tiled, tiles, circuits, ramp, lap_cost } = drawing();
  const loop = () => [
    section(
      "The loop",
      h("p", {}, `${counted(tiles[0].spaces.length, "space")}. A lap costs ${lap_cost ?? "?"}.`),
      rampBox(null, ramp),
    ),
    sizeSection(track, tiles[0]),
  ];
  const add = async () => show(Number((await edit("add_circuit", { tiles: [] }))?.made ?? 0));
  const tileSet = () => [
    section(
      "Circuits",
      h("ol.list", { "aria-label": "Circuits" }, circuits.map(circuitItem)),
      button("New circuit", add, { icon: "plus" }),
    ),
    section("Tiles", tileList()),
  ];
  return [tiled ? tileSet() : loop(), nameAndLogo(track), rulesSection(track)];
}

/** The odds follow the circuit on the table. @param {number | null} index */
function show(index) {
  const shown = index === null ? null : drawing().circuits[index];
  set({ circuit: index, selected: null, pen: null });
  if (shown) update({ section: index && shown.lap_cost !== null ? shown.name : null });
}

/** @param {number | null} circuit @param {boolean} ramp */
const rampBox = (circuit, ramp) =>
  checkbox("The ramp opens the dead end", ramp, (ramp) => edit("set_ramp", { circuit, ramp }));

/** @param {string} name */
function tileName(name) {
  return `${name} ${BENDS[String(drawing().tiles.find((tile) => tile.name === name)?.bend)] ?? ""}`;
}

/** @param {Circuit} listed @param {number} circuit */
function circuitItem({ name, tiles, ramp, lap_cost }, circuit) {
  const facts = h(
    "small",
    {},
    lap_cost === null ? "not a ring yet" : `${counted(tiles.length, "tile")} · lap ${lap_cost}`,
  );
  const lay = (/** @type {(tiles: string[]) => string[]} */ changed) =>
    edit("lay_tiles", () => ({ circuit, tiles: changed(drawing().circuits[circuit].tiles) }));
  const ring = tiles.map((tile, index) =>
    h(
      "li",
      {},
      iconButton("left", `Lay ${tile} earlier`, () => lay((all) => all.toSpliced(index - 1, 2, tile, all[index - 1])), {
        disabled: !index,
      }),
      h("b", {}, tileName(tile)),
      iconButton("close", `Take ${tile} out`, () => lay((all) => all.filter((other) => other !== tile))),
    ),
  );
  const spare = drawing().tiles.filter(({ name }) => name && !tiles.includes(name));
  const offers = spare.map(({ name }) =>
    button(tileName(name), () => lay((all) => [...all, name]), { key: name, "aria-label": `Lay ${name}` }),
  );
  return h(
    "li",
    { "aria-current": circuit === smash.circuit },
    button([h("i.number", {}, circuit + 1), h("b", {}, name), facts], () => show(circuit), { class: "item" }),
    circuit === smash.circuit && [
      h(
        "div.row",
        {},
        textInput(name, (name) => edit("rename_circuit", { circuit, name }), { "aria-label": "Circuit's name" }),
        iconButton("bin", `Delete ${name}`, () => edit("delete_circuit", { circuit }).then(() => show(0))),
      ),
      group("In driving order", h("ol.ring", {}, ring)),
      offers.length > 0 && group("Lay next", h("div.row.wrapping", {}, offers)),
      rampBox(circuit, ramp),
    ],
  );
}

function tileList() {
  const rows = drawing().tiles.map(({ name: tile, entry, exit }) => {
    const sides = (/** @type {Json} */ changed) => edit("set_sides", { tile, entry, exit, ...changed });
    return h(
      "div.row",
      {},
      h("b.name", {}, tile),
      select(entry ?? "", SIDES, (entry) => sides({ entry }), { "aria-label": `Entry of ${tile}` }),
      "→",
      select(exit ?? "", SIDES, (exit) => sides({ exit }), { "aria-label": `Exit of ${tile}` }),
      iconButton("bin", `Delete the tile ${tile}`, () => edit("delete_tile", { tile })),
    );
  });
  const add = (/** @type {string} */ label, /** @type {string} */ exit) =>
    button(label, () => edit("add_tile", { exit }).then(() => show(null)), { icon: "plus" });
  return [
    button("Show all tiles", () => show(null), { "aria-pressed": smash.circuit === null }),
    h("div.row", {}, add("Left", "west"), add("Straight", "north"), add("Right", "east")),
    h("details", {}, h("summary", {}, "Entries and exits"), rows),
  ];
}
