/** A rally's board on a map: the printed land, with roads and dots drawn live in the same look. */

import { Art } from "../art.js";
import { h, remembered } from "../dom.js";
import { between, dotsPath, linePath, nearest, onLine, onTable } from "../geometry.js";
import { iconPaths } from "../icons.js";
import { address, get } from "../server.js";
import { complain, update } from "../store.js";

const VERGE_MM = 7.6;
const RIM_MM = 0.45;
/** Roads share paths, but only so many: the browser skips a path that is off screen. */
const ROADS_A_PATH = 20;

/** Its nodes, roads and dots by name. */
export const indexed = remembered((/** @type {RallyDrawing} */ drawing) => {
  const nodes = new Map(drawing.nodes.map((node) => [node.id, node]));
  /** @type {Map<string, Spot>} */
  const spots = new Map(drawing.nodes.map(({ id, at, hazard }) => [id, { id, at, hazard }]));
  for (const road of drawing.roads) {
    road.dots.forEach((at, index) => {
      const id = `${road.name}:${index + 1}`;
      spots.set(id, { id, at, road, hazard: road.hazards[index + 1] });
    });
  }
  const roads = new Map(drawing.roads.map((road) => [road.name, road]));
  return {
    nodes,
    spots,
    roads,
    /** @type {Locate} */
    locate: (id) => [spots.get(id)?.at].filter((at) => at !== undefined),
    /** @param {string} id */
    title: (id) => nodes.get(id)?.label || id,
    /** @param {string} a @param {string} b */
    joining: (a, b) => roads.get(`${a}~${b}`) ?? roads.get(`${b}~${a}`),
    /** @param {string} id */
    roadsAt: (id) => drawing.roads.filter(({ source, target }) => source === id || target === id),
  };
});

/** A node, else a dot, else a bare stretch of road. @param {RallyDrawing} drawing @param {Point} point @param {number} reach @returns {Spot | null} */
export function spotAt(drawing, point, reach) {
  const { spots } = indexed(drawing);
  const node = nearest(drawing.nodes, point, Math.max(reach, 5.5));
  const spot = node ? spots.get(node.id) : nearest(spots.values(), point, Math.max(reach, drawing.pace * 0.55));
  if (spot) return spot;
  const road = drawing.roads.find(({ line }) => onLine(line, point).away < Math.max(reach, 3));
  return road ? { id: "", road, at: onLine(road.line, point).at } : null;
}

export class Board {
  art = new Art("board", 2400);
  /** @type {Look | null} */
  look = null;
  #lookKey = "";

  /** The land. @param {Track} track @param {import("../viewport.js").Viewport} viewport */
  ground(track, { seen, pixel }) {
    /** @type {RallyDrawing} */
    const { width, height, frame, art, background, look } = track.drawing;
    if (look !== this.#lookKey) {
      get("rally/look", { track: track.track }).then((found) => ((this.look = found), update()), complain);
      this.#lookKey = look;
    }
    const key = art ? track.revision : null;
    return h(
      "g",
      {},
      background && tracing(track, background),
      h("rect.paper", { width, height, fill: background ? "none" : (this.look?.colours.ground ?? "#f9edcb") }),
      h("g", {}, this.art.view({ track, key, width, height, frame, seen, pixel })),
    );
  }

  /** All roads and dots, but for those that are being dragged. */
  network = remembered(
    (/** @type {RallyDrawing} */ drawing, /** @type {Look} */ look, /** @type {Sketch | null} */ lifted) => {
      const gone = new Set([...(lifted?.roads ?? []).map(({ name }) => name), lifted?.node]);
      const roads = drawing.roads.filter(({ name }) => !gone.has(name));
      return h(
        "g",
        {},
        roadArt(roads, look),
        dotArt(
          roads,
          drawing.nodes.filter(({ id }) => !gone.has(id)),
          look,
        ),
      );
    },
  );
}

/** All of the designer's picture, beyond the board too. @param {Track} track @param {Background} background */
function tracing({ track, drawing }, { name, corners }) {
  const [[west, south], [east, north]] = corners.map((corner) => onTable(drawing.frame, corner));
  const box = { x: west, y: north, width: Math.abs(east - west), height: Math.abs(south - north) };
  return h("image.tracing", {
    href: `${address("rally/background", { track })}#${name}`,
    ...box,
    preserveAspectRatio: "none",
  });
}

/** @template T @param {T[]} items */
function batches(items) {
  const count = Math.ceil(items.length / ROADS_A_PATH);
  return Array.from({ length: count }, (_, index) => items.slice(index * ROADS_A_PATH, (index + 1) * ROADS_A_PATH));
}

/** @param {Road[]} roads @param {Look} look */
export function roadArt(roads, look) {
  const kinds = Object.entries(look.surfaces).map(([surface, strokes]) => {
    const own = batches(roads.filter((road) => road.surface === surface));
    return { strokes, paths: own.map((batch) => batch.map(({ line }) => linePath(line)).join("")) };
  });
  const verges = kinds.flatMap(({ paths }) => paths.map((d) => h("path", { d })));
  const surfaces = kinds.map(({ strokes, paths }) =>
    strokes.map(({ stroke, width, dash }) =>
      h(
        "g",
        { stroke, "stroke-width": width, "stroke-dasharray": dash.join(" ") || null },
        paths.map((d) => h("path", { d })),
      ),
    ),
  );
  return h("g.roads", {}, h("g", { stroke: look.colours.verge, "stroke-width": VERGE_MM }, verges), surfaces);
}

/** @param {Road[]} roads @param {RallyNode[]} nodes @param {Look} look */
export function dotArt(roads, nodes, { radius, colours, hazards }) {
  /** @type {(paths: string[], radii: [number, string][]) => Children} */
  const discs = (paths, radii) =>
    radii.map(([r, stroke]) =>
      h(
        "g",
        { stroke, "stroke-width": 2 * r },
        paths.map((d) => h("path", { d })),
      ),
    );
  /** @type {(r: number) => [number, string][]} */
  const rimmed = (r) => [
    [r, colours.ink],
    [r - RIM_MM, colours.dot],
  ];
  /** @type {(r: number) => [number, string][]} */
  const ringed = (r) => [...rimmed(r), [r * 0.69, colours.junction], [r * 0.59, colours.dot]];
  const at = (/** @type {boolean} */ junction) => [
    dotsPath(nodes.filter((node) => node.junction === junction).map((node) => node.at)),
  ];
  const placed = [
    ...nodes,
    ...roads.flatMap((road) => road.dots.map((at, index) => ({ at, hazard: road.hazards[index + 1] }))),
  ];
  const size = 2 * radius.large;
  const signs = placed.flatMap(({ at: [x, y], hazard }) =>
    hazard
      ? h("image", { href: hazards[hazard].picture, x: x - size / 2, y: y - size / 2, width: size, height: size })
      : [],
  );
  return h(
    "g.dots",
    {},
    discs(
      batches(roads).map((batch) => dotsPath(batch.flatMap(({ dots }) => dots))),
      rimmed(radius.plain),
    ),
    discs(at(false), [...rimmed(radius.plain), [1.1, colours.junction]]),
    discs(at(true), ringed(radius.large)),
    h("g", {}, signs),
  );
}

/** The roads of a route that exist, each as it is driven. @param {RallyDrawing} drawing @param {string[]} route */
function driven(drawing, route) {
  return route.slice(1).flatMap((node, index) => {
    const road = indexed(drawing).joining(route[index], node);
    if (!road) return [];
    return road.target === node ? road : { line: road.line.toReversed(), dots: road.dots.toReversed() };
  });
}

/** A band under the roads. @param {RallyDrawing} drawing @param {string[]} route @param {string} stroke @param {number} pixel */
export function routeBand(drawing, route, stroke, pixel) {
  return h("path.band", {
    d: driven(drawing, route)
      .map(({ line }) => linePath(line))
      .join(""),
    stroke,
    "stroke-width": Math.max(14, 13 * pixel),
  });
}

/** Its arrows, start, CPs and finish. @param {RallyDrawing} drawing @param {Route} stage @param {number} pixel */
export function routeSigns(drawing, { route, cps, colour }, pixel) {
  const r = Math.max(5.6, 9 * pixel);
  // Between two dots, so that no hazard is hidden.
  const arrows = driven(drawing, route).map(({ line, dots }) => {
    const stops = [line[0], ...dots, line[line.length - 1]];
    const [a, b] = stops.slice((stops.length >> 1) - 1);
    const turn = (Math.atan2(b[1] - a[1], b[0] - a[0]) * 180) / Math.PI;
    return h("path.arrow", {
      d: "M-.6-.7 .8 0-.6.7-.3 0z",
      transform: `translate(${between(a, b, 0.5)}) rotate(${turn}) scale(${0.85 * r})`,
    });
  });
  /** @type {(node: string, kind: string, face: Children) => Children} */
  const sign = (node, kind, face) =>
    indexed(drawing)
      .locate(node)
      .map((at) =>
        h(`g.sign.${kind}`, { transform: `translate(${at}) scale(${r / 12})` }, h("circle", { r: 12 }), face),
      );
  const picture = (/** @type {string} */ name) =>
    h("g", { transform: "scale(.72) translate(-12 -12)" }, iconPaths(name));
  return h(
    "g.signs",
    { style: { "--colour": colour } },
    arrows,
    route.filter((node) => cps.includes(node)).map((node, index) => sign(node, "cp", h("text", {}, index + 1))),
    route.length > 1 && sign(route[route.length - 1], "end", picture("rally_chequered")),
    route.length > 0 && sign(route[0], "end", picture("rally_flag")),
  );
}
