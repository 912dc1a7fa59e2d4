/** What the designer of a Smash track has in hand, and how its tiles lie on the table. */

import { remembered } from "../dom.js";
import { boxAround } from "../geometry.js";
import { setter, state } from "../store.js";

const GAP_MM = 34;
const FRESH = {
  tool: "select",
  mark: "pit",
  layer: "",
  deck: "pitstop_deck",
  /** @type {string | null} */
  card: null,
  /** @type {number | null} The circuit that is laid, or null for all tiles side by side. */
  circuit: 0,
  /** @type {string | null} */
  selected: null,
  /** @type {string | null} The space that a new shortcut or step leaves. */
  pen: null,
  /** @type {{id: string, at: Point} | null} What is being dragged, or was dropped and is not saved yet. */
  sketch: null,
};

export const smash = { ...FRESH };
export const set = setter(smash);
export const reset = () => Object.assign(smash, FRESH);

/** @returns {SmashDrawing} */
export const drawing = () => state.track?.drawing;

/** @returns {Circuit | undefined} */
export const circuit = () => (smash.circuit === null ? undefined : drawing().circuits[smash.circuit]);

/** @param {number[]} matrix @param {Point} point @returns {Point} */
export function mapped(matrix, [x, y], inverse = false) {
  const forward = new DOMMatrix(matrix);
  const point = (inverse ? forward.inverse() : forward).transformPoint({ x, y });
  return [point.x, point.y];
}

/** The tiles of a circuit as it lays them or, without one, all of them in rows. */
export const laid = remembered((/** @type {SmashDrawing} */ { tiles }, /** @type {Circuit | undefined} */ circuit) => {
  const columns = Math.ceil(Math.sqrt(tiles.length));
  const inRows = tiles.map((tile, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    return { tile, matrix: [1, 0, 0, 1, column * (tile.width + GAP_MM), row * (tile.height + GAP_MM)] };
  });
  const places =
    circuit?.laid.flatMap(({ tile: name, matrix }) =>
      tiles.filter((tile) => tile.name === name).map((tile) => ({ tile, matrix })),
    ) ?? inRows;
  /** @type {LaidSpace[]} */
  const spaces = places.flatMap(({ tile, matrix }) =>
    tile.spaces.map((space) => ({ ...space, tile, matrix, at: mapped(matrix, space.at), own: space.at })),
  );
  const corners = places.flatMap(({ tile, matrix }) => [
    mapped(matrix, [0, 0]),
    mapped(matrix, [tile.width, tile.height]),
  ]);
  const byId = new Map(spaces.map((space) => [space.id, space]));
  return {
    places,
    spaces,
    byId,
    box: boxAround(corners.length ? corners : [[0, 0]], corners.length ? 16 : 200),
    /** @type {Locate} */
    locate: (id) => [byId.get(id)?.at].filter((at) => at !== undefined),
  };
});

export const table = () => laid(drawing(), circuit());
export const selectedSpace = () => table().byId.get(smash.selected ?? "");
