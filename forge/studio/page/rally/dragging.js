/** Moving a node and bending a road. The page sketches the roads until forge has worked out their steps. */

import { curveThrough, evenlyAlong, inUnits, lengthOf, onLine, plus } from "../geometry.js";
import { edit } from "../track.js";
import { board, drawing, rally, set } from "./state.js";

/** @param {Road} road @param {Point[]} via @param {Record<string, Point>} [moved] @returns {Road} */
function reshaped(road, via, moved = {}) {
  const [source, target] = [road.source, road.target].map((end) => moved[end] ?? board().locate(end)[0]);
  const line = curveThrough([source, ...via, target]);
  const more = Math.round(lengthOf(line) / drawing().pace) - Math.round(lengthOf(road.line) / drawing().pace);
  const steps = Math.max(1, road.steps + more);
  return { ...road, via, line, steps, dots: evenlyAlong(line, steps) };
}

/** @param {Point} start @param {Point} grip @param {(at: Point) => Sketch} sketched @param {(at: Point, keep: boolean) => Promise<unknown>} save @returns {Drag} */
function drag(start, grip, sketched, save) {
  let at = start;
  const sketch = sketched(at);
  const end = () => rally.sketch === sketch && set({ sketch: null });
  set({ sketch });
  return {
    move: (point) => void Object.assign(sketch, sketched((at = plus(start, plus(point, grip, -1))))),
    drop: (keep) => void save(at, keep).then(end),
    cancel: end,
  };
}

/** @param {RallyNode} node @param {Point} grip */
export function dragNode({ id, at: start }, grip) {
  const [roads, { frame }] = [board().roadsAt(id), drawing()];
  set({ selected: { node: id } });
  return drag(
    start,
    grip,
    (at) => ({ node: id, at, roads: roads.map((road) => reshaped(road, road.via, { [id]: at })) }),
    (at, keep_steps) => edit("move_node", { node: id, pos: inUnits(frame, at), keep_steps }),
  );
}

/** By one of its bends, else by a new one. @param {Road} road @param {Spot} spot @param {Point} grip */
export function dragRoad(road, spot, grip) {
  const { frame } = drawing();
  const along = (/** @type {Point} */ point) => onLine(road.line, point).along;
  const bend = spot.bend ?? road.via.filter((point) => along(point) < along(spot.at)).length;
  const via = (/** @type {Point} */ at) => road.via.toSpliced(bend, spot.bend === undefined ? 0 : 1, at);
  set({ selected: { road: road.name, bend } });
  return drag(
    spot.at,
    grip,
    (at) => ({ at, roads: [reshaped(road, via(at))] }),
    (at, keep_steps) =>
      edit("bend_road", { road: road.name, via: via(at).map((point) => inUnits(frame, point)), keep_steps }),
  );
}

/** @param {Road} road @param {number} bend */
export function unbend(road, bend) {
  set({ selected: { road: road.name } });
  const via = road.via.toSpliced(bend, 1).map((point) => inUnits(drawing().frame, point));
  return edit("bend_road", { road: road.name, via });
}
