/** The map on which a rally is drawn. */

import { h, render } from "../dom.js";
import { boxAround, dotsPath, linePath, nearest } from "../geometry.js";
import { Hand } from "../hand.js";
import { proposalMarks, proposedRoute } from "../improve.js";
import { caption, heatDiscs, heatKey, pinned } from "../marks.js";
import { odds } from "../odds.js";
import { wrongTurnHeats } from "../play/kept.js";
import { problemMarks } from "../problems.js";
import { state } from "../store.js";
import { Viewport } from "../viewport.js";
import { button, choice, select, spokenOptions } from "../widgets.js";
import { Board, dotArt, roadArt, routeBand, routeSigns, spotAt } from "./board.js";
import { dragNode, dragRoad } from "./dragging.js";
import { hazardOptions, rallyInspector } from "./inspector.js";
import { landPanel } from "./land.js";
import { stagesPanel } from "./stages.js";
import { board, drawing, rally, reset, selection, set, stage } from "./state.js";
import { click, deleteSelected, hint, split, TOOLS } from "./tools.js";

const CHIPS = "Chip costs";
const VERDICTS = { costly: "Costly", depends: "Depends", cheap: "Cheap", gift: "A gift", barred: "Not allowed" };
const RING_MM = 6.5;

const viewport = new Viewport("The board. Arrow keys move a cursor, and Enter clicks.");
let view = new Board();
/** @type {Frame | null} */
let frame = null;

/** @type {Hand<Spot>} */
const hand = new Hand(viewport, {
  pick(point, reach) {
    const { road } = selection();
    const bends = rally.tool === "select" && road ? road.via.map((at, bend) => ({ id: "", at, road, bend })) : [];
    return nearest(bends, point, reach) ?? spotAt(drawing(), point, reach);
  },
  click: (spot, point) => state.track?.editable && click(spot, point),
  open: (spot) => rally.tool === "select" && spot?.road && spot.id && split(spot.id),
  grab(spot, grip) {
    if (!["select", "place"].includes(rally.tool) || !state.track?.editable || rally.sketch) return null;
    const node = board().nodes.get(spot.id);
    return node ? dragNode(node, grip) : spot.road ? dragRoad(spot.road, spot, grip) : null;
  },
  stops: () => drawing().nodes.map(({ at }) => at),
  name: spotName,
  live,
});

/** With what the layer on show says of it. @param {Spot} spot */
function spotName({ id, road, bend }) {
  if (!road) return board().title(id);
  const chip = rally.layer === CHIPS && stage()?.chips.find(({ dot }) => dot === id);
  if (chip && chip.verdict !== "barred")
    return `A chip here costs ${chip.least}${chip.most > chip.least ? ` to ${chip.most}` : ""}`;
  return bend === undefined ? `${board().title(road.source)} – ${board().title(road.target)}` : "Bend";
}

/** @param {Spot | null} spot @param {Point | null} point */
function live(spot, point) {
  const [{ sketch, pen }, { look }, { pixel }] = [rally, view, viewport];
  const { node, road, dot, bend } = selection();
  const ring = (/** @type {string} */ kind, /** @type {Point} */ [cx, cy]) =>
    h(`circle.${kind}`, { cx, cy, r: Math.max(RING_MM, 9 * pixel), "stroke-width": 2.5 * pixel });
  const handles = (/** @type {Road} */ { via }) =>
    via.map((at, index) =>
      pinned(at, pixel, h("path.handle", { class: index === bend ? "held" : "", d: "M0-7 7 0 0 7-7 0z" })),
    );
  if (sketch && look) {
    const ends = new Set(sketch.roads.flatMap(({ source, target }) => [source, target]).concat(sketch.node ?? []));
    const nodes = drawing()
      .nodes.filter(({ id }) => ends.has(id))
      .map((end) => (end.id === sketch.node ? { ...end, at: sketch.at } : end));
    return [
      roadArt(sketch.roads, look),
      dotArt(sketch.roads, nodes, look),
      sketch.node ? ring("chosen", sketch.at) : handles(sketch.roads[0]),
    ];
  }
  const [from] = rally.tool === "road" && pen ? board().locate(pen) : [];
  return [
    road && h("path.chosen-road", { d: linePath(road.line), "stroke-width": Math.max(11, 12 * pixel) }),
    from &&
      h("path.rubber", { d: linePath([from, spot?.at ?? point ?? from]), "stroke-width": Math.max(3, 3 * pixel) }),
    [node?.at, dot?.at, from].map((at) => at && ring("chosen", at)),
    h("g", {}, road && rally.tool === "select" && handles(road)),
    spot && [ring("hovered", spot.at), caption(spot.at, spotName(spot), pixel, 8 + Math.max(RING_MM / pixel, 9))],
  ];
}

/** The heat maps of the stage in hand. */
function heats() {
  return [...(odds.now?.heats ?? []), ...wrongTurnHeats()].filter(({ section }) => section === stage()?.name);
}

/** @param {Stage} shown */
function chipBands({ chips }) {
  const bands = Object.keys(VERDICTS).map((verdict) => {
    const points = chips.filter((chip) => chip.verdict === verdict).flatMap(({ dot }) => board().locate(dot));
    return h("path", { d: dotsPath(points), style: { stroke: `var(--${verdict})` } });
  });
  return h("g.heat", { "stroke-width": Math.max(17, 16 * viewport.pixel) }, bands);
}

/** @param {Track} track */
function still(track) {
  const [{ pixel }, { look }, { locate }] = [viewport, view, board()];
  const draft = rally.draft && { route: rally.draft, cps: [], colour: "#221d1a" };
  const route = proposedRoute() ?? draft ?? stage();
  const [heat, shown] = [heats().find(({ name }) => name === rally.layer), stage()];
  const chips = rally.layer === CHIPS && shown && chipBands(shown);
  return [
    view.ground(track, viewport),
    chips || (route && routeBand(drawing(), route.route, route.colour, pixel)),
    look && view.network(drawing(), look, rally.sketch),
    heat && heatDiscs(heat, locate, Math.max(3.5, 3.5 * pixel)),
    route && !rally.sketch && routeSigns(drawing(), route, pixel),
    problemMarks(track.problems, locate, RING_MM, pixel),
    proposalMarks(locate, RING_MM, pixel),
  ];
}

function toolOptions() {
  const { look } = view;
  if (look && rally.tool === "hazard")
    return choice("Hazard", rally.hazard, hazardOptions(look), (hazard) => set({ hazard }), "pictures");
  if (look && rally.tool === "road")
    return choice("Surface", rally.surface, spokenOptions(Object.keys(look.surfaces)), (surface) => set({ surface }));
  return null;
}

function layers() {
  const names = [CHIPS, ...heats().map(({ name }) => name)];
  const heat = heats().find(({ name }) => name === rally.layer);
  const verdicts = Object.entries(VERDICTS).map(([verdict, name]) => [
    h("i", { style: { background: `var(--${verdict})` } }),
    name,
  ]);
  /** @type {[string, string][]} */
  const options = [["", "Layer: route"], ...names.map((name) => /** @type {[string, string]} */ ([name, name]))];
  return [
    select(rally.layer, options, (layer) => set({ layer }), { "aria-label": "Layer" }),
    heat ? heatKey(heat) : rally.layer === CHIPS && h("div.key", {}, verdicts),
  ];
}

/** @param {Track} track */
function crowding(track) {
  const { tight, width, height } = drawing();
  const size = `${Math.round(width / 10)} × ${Math.round(height / 10)} cm`;
  return (
    tight &&
    !track.board && [
      `Two dots lie close together, so the board must be ${size}. `,
      button("Show them", () => showSpots(tight)),
    ]
  );
}

function showAll() {
  viewport.fit({ x: 0, y: 0, width: drawing().width, height: drawing().height });
}

/** @param {string[]} spots */
function showSpots(spots) {
  const points = spots.flatMap(board().locate);
  if (points.length) viewport.fit(boxAround(points, 90), 2.5);
}

/** @param {string} tool */
function take(tool) {
  set({ tool, pen: null, selected: null, draft: tool === "route" ? rally.draft : null });
}

/** @type {Desk} */
export const rallyDesk = {
  viewport,
  tools: TOOLS,
  take,
  showAll,
  showSpots,

  reset() {
    reset();
    [view, frame] = [new Board(), null];
  },

  map(track) {
    const now = drawing().frame;
    if (!frame) showAll();
    else if (JSON.stringify(frame) !== JSON.stringify(now)) hand.reframe(frame, now);
    frame = now;
    render(viewport.still, still(track));
    hand.show();
    viewport.element.dataset.tool = rally.tool;
    return {
      tool: rally.tool,
      hint: [h("span", {}, hint()), toolOptions()],
      layers: layers(),
      inspector: view.look && rallyInspector(track, view.look, viewport),
      status:
        view.art.trouble ||
        (drawing().art && track.editable && !view.art.fresh && "Painting the land…") ||
        crowding(track),
    };
  },

  panels: (track) => [
    { key: "stages", title: "Stages", view: () => stagesPanel(track, showSpots) },
    { key: "board", title: "Board", view: () => landPanel(track, view.look) },
  ],

  key(key) {
    if (key === "Delete") deleteSelected();
    else if (key !== "Escape") return false;
    else if (!hand.cancel()) {
      take(rally.pen || rally.selected ? rally.tool : "select");
      viewport.element.focus();
    }
    return true;
  },
};
