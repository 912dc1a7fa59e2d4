/** Tiles, or a loop's board, on a map. Where there is no printed art, or it is out of date, a diagram stands in. */

import { Art } from "../art.js";
import { h } from "../dom.js";
import { between, distance, linePath } from "../geometry.js";
import { iconPaths } from "../icons.js";

export const SPACE_MM = 10;

export class Table {
  /** @type {Map<string, Art>} */
  #arts = new Map();

  get status() {
    const arts = [...this.#arts.values()];
    return arts.find((art) => art.trouble)?.trouble;
  }

  /** @param {Track} track @param {Tile} tile @param {number[]} matrix @param {boolean} withSteps */
  tile(track, tile, matrix, withSteps) {
    const { name, width, height } = tile;
    const art = this.#arts.get(name) ?? new Art(`tile ${name}`, name ? 1100 : 3000);
    this.#arts.set(name, art);
    const key = tile.art;
    const picture = art.view({ track, key, width, height });
    return h(
      "g",
      { key: name, transform: `matrix(${matrix})` },
      h("rect.paper", { width, height, fill: "#e4c690" }),
      h("g", { opacity: art.fresh ? 1 : key ? 0.6 : 0.2 }, picture),
      h("g", {}, (withSteps || !art.fresh) && tile.steps.map((ends) => step(ends.map((id) => spaceOf(tile, id).at)))),
      h("g", {}, !art.fresh && tile.spaces.map((space) => disc(space, space.at, track.drawing))),
    );
  }
}

/** @param {Tile} tile @param {string} id */
function spaceOf(tile, id) {
  return /** @type {Space} */ (tile.spaces.find((space) => space.id === id));
}

/** An arrow between two spaces. @param {Point[]} ends */
export function step([from, to]) {
  const turn = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  const gap = Math.min(0.4, SPACE_MM / (distance(from, to) || 1));
  return h(
    "g.step",
    {},
    h("path", { d: linePath([between(from, to, gap), between(from, to, 1 - gap)]) }),
    h("path", { d: "M-3-3 0 0-3 3", transform: `translate(${between(from, to, 1 - gap)}) rotate(${turn})` }),
  );
}

/** @param {Space} space @param {Point} at @param {SmashDrawing} drawing */
export function disc({ cost, marks, shortcut }, at, drawing) {
  const signs = marks.map((mark, index) =>
    h(
      "g",
      { transform: `translate(${5 + 8 * index} -13) scale(.36)` },
      h("circle", { cx: 12, cy: 12, r: 15, fill: drawing.marks[mark].colour }),
      iconPaths(`smash_${mark}`),
    ),
  );
  return h(
    "g.space",
    { transform: `translate(${at})`, class: shortcut ? "shortcut" : "" },
    h("circle", { r: SPACE_MM - 1 }),
    h("text", {}, cost ?? "?"),
    signs,
  );
}

/** Beside the start space, if a circuit has one. @param {Point[]} points */
export function startFlag(points) {
  const face = [
    h("circle", { r: 12 }),
    h("g", { transform: "scale(.72) translate(-12 -12)" }, iconPaths("smash_flag")),
  ];
  return h(
    "g.signs",
    {},
    points.map((at) => h("g.sign.end", { transform: `translate(${at}) translate(-13 -13) scale(.62)` }, face)),
  );
}
