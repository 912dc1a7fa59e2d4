/** The map on which a Smash track is drawn. */

import { h, render } from "../dom.js";
import { boxAround, linePath, nearest } from "../geometry.js";
import { Hand } from "../hand.js";
import { icon } from "../icons.js";
import { proposalMarks } from "../improve.js";
import { caption, heatDiscs, heatKey } from "../marks.js";
import { odds } from "../odds.js";
import { problemMarks } from "../problems.js";
import { state } from "../store.js";
import { edit } from "../track.js";
import { Viewport } from "../viewport.js";
import { choice, select } from "../widgets.js";
import { cardPanel } from "./card.js";
import { deckTable } from "./decks.js";
import { circuitsPanel } from "./circuits.js";
import { smashInspector } from "./inspector.js";
import { circuit, drawing, reset, selectedSpace, set, smash, table } from "./state.js";
import { disc, SPACE_MM, startFlag, step, Table } from "./table.js";
import { CLICKS, dragSpace, hint, TOOLS } from "./tools.js";

const REACH_MM = 17;
const RING_MM = 13;

const viewport = new Viewport("The track. Arrow keys move a cursor, and Enter clicks.");
let view = new Table();
let fitted = "";

/** @type {Hand<LaidSpace>} */
const hand = new Hand(viewport, {
  pick: (point, reach) => nearest(table().spaces, point, Math.max(reach, REACH_MM)),
  click: (space, point) => state.track?.editable && CLICKS[smash.tool](space, point),
  grab: (space, grip) =>
    smash.tool === "select" && state.track?.editable && !smash.sketch ? dragSpace(space, grip) : null,
  stops: () => table().spaces.map(({ at }) => at),
  name: ({ id, cost }) => `${id}, cost ${cost}`,
  live,
});

/** @param {string} kind @param {LaidSpace} space */
function outlined(kind, { outline, own: [cx, cy], matrix }) {
  const props = { transform: `matrix(${matrix})`, "stroke-width": 3 * viewport.pixel };
  return outline
    ? h(`path.${kind}`, { d: `${linePath(outline)}Z`, ...props })
    : h(`circle.${kind}`, { cx, cy, r: RING_MM, ...props });
}

/** @param {LaidSpace | null} hovered @param {Point | null} point */
function live(hovered, point) {
  const [{ sketch, pen }, { byId, locate }, chosen] = [smash, table(), selectedSpace()];
  const [moved, from] = [sketch && byId.get(sketch.id), byId.get(pen ?? "")];
  if (sketch && moved) {
    const steps = moved.tile.steps.filter((ends) => ends.includes(moved.id));
    return [
      steps.map((ends) => step(ends.map((id) => (id === moved.id ? sketch.at : locate(id)[0])))),
      disc(moved, sketch.at, drawing()),
    ];
  }
  return [
    [chosen, from].map((space) => space && outlined("chosen", space)),
    from && point && step([from.at, hovered?.at ?? point]),
    hovered && [
      outlined("hovered", hovered),
      caption(hovered.at, hovered.id, viewport.pixel, 6 + SPACE_MM / viewport.pixel),
    ],
  ];
}

/** The odds are those of one circuit. */
function heats() {
  return !drawing().tiled || circuit() ? (odds.now?.heats ?? []) : [];
}

/** @param {Track} track */
function still(track) {
  const [{ places, locate }, { pixel }] = [table(), viewport];
  const heat = heats().find(({ name }) => name === smash.layer);
  const start = drawing().tiled ? circuit()?.start : null;
  return [
    h(
      "g",
      {},
      places.map(({ tile, matrix }) => view.tile(track, tile, matrix, smash.tool === "step")),
    ),
    heat && heatDiscs(heat, locate, 6),
    startFlag(locate(start ?? "")),
    problemMarks(track.problems, locate, RING_MM, pixel),
    proposalMarks(locate, RING_MM, pixel),
  ];
}

function layers() {
  const heat = heats().find(({ name }) => name === smash.layer);
  /** @type {[string, string][]} */
  const options = [["", "Layer: none"], ...heats().map(({ name }) => /** @type {[string, string]} */ ([name, name]))];
  return [
    select(heat?.name ?? "", options, (layer) => set({ layer }), { "aria-label": "Layer" }),
    heat && heatKey(heat),
  ];
}

function markOptions() {
  /** @type {[string, Children, string][]} */
  const marks = Object.entries(drawing().marks).map(([mark, { name }]) => [mark, icon(`smash_${mark}`), name]);
  return choice("Mark", smash.mark, marks, (mark) => set({ mark }), "pictures");
}

/** @param {string[]} spots */
function showSpots(spots) {
  if (spots.some((spot) => !table().byId.has(spot))) set({ circuit: null });
  const points = spots.flatMap(table().locate);
  fitted = JSON.stringify(table().box);
  if (points.length) viewport.fit(boxAround(points, 130), 2.5);
}

const showAll = () => viewport.fit(table().box);
const take = (/** @type {string} */ tool) => set({ tool, pen: null, selected: null });

/** @type {Desk} */
export const smashDesk = {
  viewport,
  tools: TOOLS,
  take,
  showAll,
  showSpots,

  reset() {
    reset();
    [view, fitted] = [new Table(), ""];
  },

  map(track) {
    if (fitted !== (fitted = JSON.stringify(table().box))) showAll();
    render(viewport.still, still(track));
    hand.show();
    viewport.element.dataset.tool = smash.tool;
    return {
      tool: smash.tool,
      hint: [h("span", {}, hint()), smash.tool === "mark" && markOptions()],
      layers: layers(),
      inspector: smashInspector(track, viewport),
      status: view.status,
    };
  },

  panels: (track) => [
    { key: "track", title: "Track", view: () => circuitsPanel(track) },
    { key: "cards", title: "Cards", view: () => cardPanel(track), wide: deckTable },
  ],

  key(key) {
    const space = selectedSpace()?.id;
    if (space && key === "Delete") edit("delete_space", { space });
    else if (space && /^[1-9]$/.test(key)) edit("set_cost", { space, cost: Number(key) });
    else if (key !== "Escape") return false;
    else if (!hand.cancel()) {
      take(smash.pen || smash.selected ? smash.tool : "select");
      viewport.element.focus();
    }
    return true;
  },
};
