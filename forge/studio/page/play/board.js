/** The printed board, with pawns, tokens and the choices that can be clicked on it. */

import { Art } from "../art.js";
import { h, render } from "../dom.js";
import { between, boxAround, distance, nearest, plus } from "../geometry.js";
import { Hand } from "../hand.js";
import { iconPaths } from "../icons.js";
import { caption } from "../marks.js";
import { indexed } from "../rally/board.js";
import { laid } from "../smash/state.js";
import { startFlag, Table } from "../smash/table.js";
import { Viewport } from "../viewport.js";
import { choose, game, isHinted, LETTERS, openOffers } from "./game.js";
import { scene } from "./scene.js";

/** @type {Record<string, string>} */
const TOKEN_ICONS = { chip: "rally_chip", mine: "smash_mine", turret: "smash_turret", radiation: "smash_no_turbo" };
const SIGNPOST_MM = 19;

const viewport = new Viewport("The board", { left: 20, right: 20, top: 62, bottom: 12 });
let arts = { track: "", rally: new Art("cover", 2400), smash: new Table() };
let framed = "";
/** @type {string[]} */
let followed = [];
/** @type {{at: Point, offer: Offer, letter: string}[]} */
let targets = [];

/** @type {Record<string, (track: Track, section: string | null) => Ground>} */
const GROUNDS = {
  rally(track) {
    const [{ width, height }, { seen, pixel }] = [track.drawing, viewport];
    const art = arts.rally.view({ track, key: track.revision, width, height, seen, pixel });
    const box = { x: 0, y: 0, width, height };
    return {
      art: [h("rect", { ...box, fill: "#f9edcb" }), art],
      box,
      locate: indexed(track.drawing).locate,
      radius: 5.2,
      closeUp: 75,
      painting: !arts.rally.fresh,
    };
  },

  smash(track, section) {
    /** @type {SmashDrawing} */
    const drawing = track.drawing;
    const circuit = drawing.circuits.find(({ name }) => name === section) ?? drawing.circuits[0];
    const { places, locate, box } = laid(drawing, circuit);
    const tiles = places.map(({ tile, matrix }) => arts.smash.tile(track, tile, matrix, false));
    return { art: [tiles, startFlag(locate(circuit?.start ?? ""))], box, locate, radius: 8 };
  },
};

/** @type {Hand<(typeof targets)[number]>} */
const hand = new Hand(viewport, {
  pick: (point, reach) => nearest(targets, point, reach * 1.8),
  click: (target) => target && choose(target.offer),
  stops: () => targets.map(({ at }) => at),
  name: ({ offer }) => offer.label,
  live: (target) => [h("g", {}, pieces), target && caption(target.at, target.offer.label, viewport.pixel, 26)],
});
/** @type {Children} */
let pieces = null;

/** @param {Track} track @param {string | null} section */
export function playBoard(track, section) {
  if (arts.track !== track.track) arts = { track: track.track, rally: new Art("cover", 2400), smash: new Table() };
  const ground = GROUNDS[track.game?.key ?? ""]?.(track, section);
  if (!ground) return null;
  follow(ground, JSON.stringify([track.track, section, game.saved?.seed, ground.box]));
  const radius = Math.max(ground.radius, 9 * viewport.pixel);
  targets = openOffers().flatMap((offer, index) =>
    placeOf(offer, ground).map((at) => ({ at, offer, letter: LETTERS[index] ?? "+" })),
  );
  pieces = [
    h("g", {}, pawns(ground, radius)),
    h("g", {}, tokens(ground, radius)),
    h(
      "g",
      {},
      targets.map((target) => marker(target, ground)),
    ),
  ];
  render(viewport.still, ground.art);
  hand.show();
  return [
    viewport.element,
    viewport.buttons(() => viewport.fit(ground.box)),
    ground.painting && h("div.status", {}, "Painting the board…"),
  ];
}

/** The view moves only when the action would leave it. @param {Ground} ground @param {string} table */
function follow({ box, locate, closeUp }, table) {
  const points = scene.focus.flatMap(locate);
  if (framed !== table && (!closeUp || !game.told || points.length)) {
    viewport.fit(closeUp && points.length ? boxAround(points, closeUp * 1.5) : box, undefined, box);
    framed = table;
  } else if (closeUp && points.length && followed !== scene.focus)
    viewport.keepInSight(boxAround(points, closeUp / 2), box);
  followed = scene.focus;
}

/** A road is offered a little way along it, so that two close ones lie apart. A pawn stays in sight. @param {Offer} offer @param {Ground} ground */
function placeOf({ spot = "", from = "" }, { locate }) {
  const [start] = locate(from);
  if (!start && scene.pawns.includes(spot)) return locate(spot).map((at) => plus(at, [0, -30], viewport.pixel));
  return locate(spot).map((at) => (start ? between(start, at, Math.max(1, SIGNPOST_MM / distance(start, at))) : at));
}

/** @param {(typeof targets)[number]} target @param {Ground} ground */
function marker({ at, offer, letter }, { locate }) {
  const [start] = locate(offer.from ?? "");
  const turn = start && (Math.atan2(at[1] - start[1], at[0] - start[0]) * 180) / Math.PI;
  return h(
    "g.target",
    { class: isHinted(offer) ? "hinted" : "", transform: `translate(${at}) scale(${viewport.pixel})` },
    start
      ? h("path", { d: "M6-11 22 0 6 11a12.5 12.5 0 1 1 0-22z", transform: `rotate(${turn})` })
      : h("circle", { r: 11.5 }),
    h("text", {}, letter),
  );
}

/** Pawns on one spot stand in a ring around it. @param {Ground} ground @param {number} radius */
function pawns({ locate }, radius) {
  return scene.pawns.map((spot, index) => {
    const together = [...scene.pawns.keys()].filter((other) => scene.pawns[other] === spot);
    const angle = (2 * Math.PI * together.indexOf(index)) / together.length;
    const spread =
      together.length > 1 ? radius * (0.6 + together.length / 7) * (game.told?.seats[0].pawn ? 1.5 : 1) : 0;
    const [x, y] = plus(locate(spot)[0] ?? [0, 0], [-Math.cos(angle), -Math.sin(angle)], spread);
    const style = {
      transform: `translate(${x}px, ${y}px) scale(${radius / 11})`,
      "--speed": String(Math.min(scene.speed, 99)),
    };
    const href = game.told?.seats[index]?.pawn;
    const asked = !scene.running && game.told?.seat === index + 1;
    return h(
      `g.pawn.seat-${index + 1}`,
      { style, "data-spot": spot },
      asked && h("circle.halo", { r: href ? 27 : 15 }),
      href
        ? [h("circle.stand", { r: 20 }), h("image", { href, x: -20, y: -17, width: 40, height: 30 })]
        : [h("circle", { r: 11 }), h("text", {}, index + 1)],
    );
  });
}

/** A chip closes its dot. Other tokens lie beside the figure on their space. @param {Ground} ground @param {number} radius */
function tokens({ locate }, radius) {
  return scene.tokens.flatMap(({ spot, kind, seat }) => {
    const angle = 2 * Object.keys(TOKEN_ICONS).indexOf(kind);
    return locate(spot).map((at) =>
      h(
        `g.token.${seat ? `seat-${seat}` : kind}`,
        {
          transform: `translate(${plus(at, [Math.cos(angle), Math.sin(angle)], seat ? 0 : radius * 1.7)}) scale(${radius / 13})`,
        },
        h("rect", { x: -13, y: -13, width: 26, height: 26, rx: seat ? 2 : 13 }),
        h("g", { transform: "scale(.85) translate(-12 -12)" }, iconPaths(TOKEN_ICONS[kind])),
      ),
    );
  });
}
