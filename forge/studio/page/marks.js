/** What both games draw over their maps: problems, heat, and proposals. */

import { h } from "./dom.js";
import { dotsPath } from "./geometry.js";

/** Letters of one size on screen. @param {Point} at @param {number} pixel @param {Children[]} content */
export function pinned(at, pixel, ...content) {
  return h("g", { transform: `translate(${at}) scale(${pixel})` }, content);
}

/** @param {Point} at @param {string} text @param {number} pixel */
export function caption(at, text, pixel, lift = 18) {
  return pinned(at, pixel, h("text.caption", { y: -lift }, text));
}

/** Rings round some spots, and a numbered badge at the middle one. */
/** @param {Point[]} points @param {string} text @param {string} kind @param {number} radius @param {number} pixel */
export function flagged(points, text, kind, radius, pixel) {
  if (!points.length) return null;
  const r = Math.max(radius, 7 * pixel);
  const [x, y] = points[(points.length - 1) >> 1];
  return h(
    `g.flag.${kind}`,
    {},
    points.map(([cx, cy]) => h("circle.ring", { cx, cy, r, "stroke-width": 2.5 * pixel })),
    pinned(
      [x + r * 0.7, y - r * 0.7],
      pixel,
      h("circle.badge", { cx: 6, cy: -6, r: 9 }),
      h("text", { x: 6, y: -6 }, text),
    ),
  );
}

/** The hotter, the darker and larger. @param {Heat} heat @param {Locate} locate @param {number} radius */
export function heatDiscs(heat, locate, radius) {
  const hottest = Math.max(...Object.values(heat.spots));
  const spots = Object.entries(heat.spots).filter(([, value]) => value > hottest / 100);
  const discs = spots
    .sort((a, b) => a[1] - b[1])
    .map(([spot, value]) => {
      const share = value / hottest;
      const [from, to] = share < 0.5 ? ["cold", "warm"] : ["warm", "hot"];
      const stroke = `color-mix(in srgb, var(--${from}), var(--${to}) ${(share < 0.5 ? share : share - 0.5) * 200}%)`;
      return h("path", { d: dotsPath(locate(spot)), "stroke-width": radius * (2.4 + 2.2 * share), style: { stroke } });
    });
  return h("g.heat", {}, discs);
}

/** @param {Heat} heat */
export function heatKey(heat) {
  const hottest = Math.max(0, ...Object.values(heat.spots));
  if (!hottest) return h("div.key", {}, "It never happened here");
  return h("div.key", {}, "0", h("i.ramp"), `${Number(hottest.toPrecision(2))} ${heat.unit ?? "a game"}`);
}
