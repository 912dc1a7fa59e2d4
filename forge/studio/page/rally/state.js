/** What the designer of a rally has in hand. */

import { setter, state } from "../store.js";
import { indexed } from "./board.js";

const FRESH = {
  tool: "select",
  hazard: "dune",
  surface: "track",
  layer: "",
  stage: 0,
  /** @type {string[] | null} A new stage that has no finish yet. */
  draft: null,
  /** @type {{node?: string, road?: string, dot?: string, bend?: number} | null} */
  selected: null,
  /** @type {string | null} The node that the next road leaves. */
  pen: null,
  /** @type {Sketch | null} What is being dragged, or was dropped and is not saved yet. */
  sketch: null,
};

export const rally = { ...FRESH };
export const set = setter(rally);
export const reset = () => Object.assign(rally, FRESH);

/** @returns {RallyDrawing} */
export const drawing = () => state.track?.drawing;
export const board = () => indexed(drawing());

/** The stage in hand. @returns {Stage | undefined} */
export function stage() {
  const { stages } = drawing();
  rally.stage = Math.max(0, Math.min(rally.stage, stages.length - 1));
  return stages[rally.stage];
}

/** What is selected, if it is still there. */
export function selection() {
  const { node = "", road = "", dot = "", bend } = rally.selected ?? {};
  return { node: board().nodes.get(node), road: board().roads.get(road), dot: board().spots.get(dot), bend };
}
