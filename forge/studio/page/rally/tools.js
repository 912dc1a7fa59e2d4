/** What a click does on a rally's board, with each tool. */

import { inUnits } from "../geometry.js";
import { complain, notify } from "../store.js";
import { edit } from "../track.js";
import { unbend } from "./dragging.js";
import { board, drawing, rally, selection, set, stage } from "./state.js";

export const TOOLS = [
  { key: "select", title: "Select", icon: "select", letter: "V" },
  { key: "road", title: "Road", icon: "road", letter: "R" },
  { key: "place", title: "Place", icon: "place", letter: "P" },
  { key: "hazard", title: "Hazard", icon: "rally_danger", letter: "H" },
  { key: "route", title: "Route", icon: "route", letter: "T" },
  { key: "cp", title: "CP", icon: "rally_stamp", letter: "C" },
];

/** @type {Record<string, (spot: Spot | null, pos: Point) => unknown>} */
const CLICKS = {
  select: (spot) => set({ selected: spot && selected(spot) }),

  async place(spot, pos) {
    const node = await nodeAt(spot, pos);
    if (node) set({ selected: { node } });
  },

  async road(spot, pos) {
    if (!rally.pen || !board().nodes.has(rally.pen)) return set({ pen: await nodeAt(spot, pos) });
    if (spot?.id === rally.pen) return set({ pen: null });
    const drawn = await edit("add_road", { source: rally.pen, target: spot?.id || pos, surface: rally.surface });
    if (drawn && rally.pen) set({ pen: spot?.id ? null : drawn.made });
  },

  hazard: (spot) =>
    spot?.id && edit("set_hazard", { dot: spot.id, hazard: spot.hazard === rally.hazard ? null : rally.hazard }),

  route(spot) {
    if (spot?.road) notify("A route runs from place to place. Click a junction, or make one with the Place tool.");
    return spot && !spot.road && routeTo(spot.id);
  },

  cp: (spot) => spot?.id && edit("toggle_cp_at", { stage: rally.stage, dot: spot.id }),
};

/** @type {Promise<unknown>} */
let clicked = Promise.resolve();

/** Quick clicks wait their turn, so that a road goes on from where the click before ended it. */
export function click(/** @type {Spot | null} */ spot, /** @type {Point} */ point) {
  const [act, pos] = [CLICKS[rally.tool], inUnits(drawing().frame, point)];
  clicked = clicked.then(() => act(spot, pos)).catch(complain);
}

/** @param {Spot} spot */
function selected({ id, road, bend }) {
  return road ? { road: road.name, dot: id, bend } : { node: id };
}

/** The node that is there, or a new one. @param {Spot | null} spot @param {Point} pos */
async function nodeAt(spot, pos) {
  if (spot && !spot.road) return spot.id;
  return (await (spot?.id ? edit("split_road", { dot: spot.id }) : edit("add_node", { pos })))?.made ?? null;
}

/** @param {string} dot */
export async function split(dot) {
  const node = (await edit("split_road", { dot }))?.made;
  if (node) set({ selected: { node } });
}

/** @param {string} node */
async function routeTo(node) {
  const draft = rally.draft ?? (stage() ? null : []);
  if (!draft) return edit("route_to", { stage: rally.stage, node });
  if (!draft.length || draft[0] === node) return set({ draft: draft.length ? [] : [node] });
  const added = await edit("add_stages", { stages: [{ route: [...draft, node] }] });
  if (added) set({ draft: null, stage: Number(added.made) });
}

export function deleteSelected() {
  const { node, road, dot, bend } = selection();
  if (node) edit("delete_node", { node: node.id });
  else if (road && bend !== undefined) unbend(road, bend);
  else if (dot?.hazard) edit("set_hazard", { dot: dot.id, hazard: null });
  else if (road) edit("delete_road", { road: road.name });
}

export function hint() {
  const { tool, pen, draft } = rally;
  const name = stage()?.name;
  if (tool === "select") return "Drag a place to move it, or a road to bend it. Click either to change it.";
  if (tool === "place") return "Click the land for a new place, or a dot to split its road there.";
  if (tool === "hazard") return "Click a dot to put this on it, or to take it off:";
  if (tool === "cp") return `Click the route of ${name} to put a checkpoint there, or to take one off.`;
  if (tool === "road")
    return board().nodes.has(pen ?? "")
      ? "Click where it leads. It ends at a place or a road, or with Esc."
      : "Click where the new road begins.";
  if (!draft && name) return `Click a place to drive ${name} on to it, or one on the route to end there.`;
  return draft?.length
    ? `The new stage starts at ${board().title(draft[0])}. Click where it goes, or the flag to start elsewhere.`
    : "Click where the new stage starts.";
}
