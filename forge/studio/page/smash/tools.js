/** What a click or a drag does on a Smash track, with each tool. */

import { between, distance, inUnits, nearest, onLine, plus } from "../geometry.js";
import { notify } from "../store.js";
import { edit } from "../track.js";
import { mapped, set, smash, table } from "./state.js";

export const TOOLS = [
  { key: "select", title: "Select", icon: "select", letter: "V" },
  { key: "space", title: "Space", icon: "place", letter: "P" },
  { key: "mark", title: "Mark", icon: "smash_pit", letter: "M" },
  { key: "shortcut", title: "Shortcut", icon: "smash_shortcut", letter: "S" },
  { key: "step", title: "Step", icon: "step", letter: "T" },
];

/** A point on the table, as a position on a space's tile. @param {LaidSpace} space @param {Point} point */
const posBy = ({ tile, matrix }, point) => inUnits(tile.frame, mapped(matrix, point, true));

/** @type {Record<string, (space: LaidSpace | null, point: Point) => unknown>} */
export const CLICKS = {
  select: (space) => set({ selected: space?.id ?? null }),
  mark: (space) => space && edit("toggle_mark", { space: space.id, mark: smash.mark }),
  space: (_, point) => addSpace(point),

  shortcut(space, point) {
    const fork = table().byId.get(smash.pen ?? "");
    if (!fork || space?.id === fork.id) return set({ pen: fork ? null : space?.id });
    const pos = posBy(fork, space ? between(fork.at, space.at, 0.5) : point);
    return made(edit("add_shortcut", { fork: fork.id, merge: space?.id ?? null, pos }));
  },

  step(space) {
    const source = smash.pen;
    set({ pen: source ? null : space?.id });
    if (source && space && space.id !== source) edit("toggle_step", { source, target: space.id });
  },
};

/** @param {Promise<Track | null>} editing */
async function made(editing) {
  set({ pen: null });
  set({ selected: (await editing)?.made ?? smash.selected });
}

/** Into the nearest step, or at the nearest open end of a road. @param {Point} point */
function addSpace(point) {
  const { byId, spaces } = table();
  const close = nearest(spaces, point, Infinity);
  if (!close) return notify("Lay a tile first.");
  const { steps } = close.tile;
  const ways = steps.map(([after, before]) => {
    const ends = [after, before].map((id) => /** @type {LaidSpace} */ (byId.get(id)).at);
    const { away, along } = onLine(ends, point);
    return { after, before, away: along > 0 && along < 1 ? away : away + 0.1 };
  });
  const [isFirst, isLast] = [1, 0].map((end) => steps.every((ends) => ends[end] !== close.id));
  const end = { after: isLast ? close.id : null, before: isLast ? null : close.id, away: distance(close.at, point) };
  const [{ after, before }] = [...(isFirst || isLast ? [end] : []), ...ways].sort((a, b) => a.away - b.away);
  return made(edit("add_space", { after, before, pos: posBy(close, point) }));
}

/** Its road is eased, so it moves by as much as the pointer, not to it. @param {LaidSpace} space @param {Point} grip @returns {Drag} */
export function dragSpace(space, grip) {
  const sketch = { id: space.id, at: space.at };
  const end = () => smash.sketch === sketch && set({ sketch: null });
  set({ sketch, selected: space.id });
  return {
    move: (point) => void (sketch.at = plus(space.at, plus(point, grip, -1))),
    drop() {
      const pos = plus(space.pos, plus(posBy(space, sketch.at), posBy(space, space.at), -1));
      edit("move_space", { space: space.id, pos }).then(end);
    },
    cancel: end,
  };
}

export function hint() {
  const { tool, pen } = smash;
  if (tool === "select") return "Drag a space to move it. Click it to change its cost and its marks.";
  if (tool === "space") return "Click between two spaces to put a new one there.";
  if (tool === "mark") return "Click a space to put this on it, or to take it off:";
  if (tool === "step")
    return pen ? "Click the space that follows it." : "Click two spaces to join them with a step, or to part them.";
  return pen
    ? "Click the space where it joins again, or open ground for a dead end."
    : "Click the space where the shortcut forks off.";
}
