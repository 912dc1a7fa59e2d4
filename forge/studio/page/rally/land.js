/** The board as a whole: its name, landscape, background and size. */

import { h } from "../dom.js";
import { boxAround } from "../geometry.js";
import { nameAndLogo, pictureButton, rulesSection, sizeSection } from "../settings.js";
import { edit } from "../track.js";
import { button, choice, iconButton, section, spokenOptions } from "../widgets.js";
import { drawing } from "./state.js";

const NUDGE = 0.02;
const GROWTH = 1.05;
const MARGIN_MM = 30;

/** @param {Track} track @param {Look | null} look */
export function landPanel(track, look) {
  const { landscape, background } = drawing();
  const landscapes = spokenOptions(look?.landscapes ?? []);
  return [
    nameAndLogo(track),
    section(
      "Landscape",
      choice("Landscape", landscape, landscapes, (name) => edit("set_landscape", { name })),
    ),
    section(
      "Background",
      background ? placing(background) : h("p.help", {}, "Lay a map or a drawing under the roads, and trace over it."),
      pictureButton(background ? "Another picture" : "Choose a picture", lay),
    ),
    sizeSection(track, drawing()),
    rulesSection(track),
  ];
}

/** @param {Point} middle @param {number} width @param {number} height */
function corners([x, y], width, height) {
  return [-0.5, 0.5].map((side) => [x + side * width, y + side * height]);
}

/** It keeps its shape, and covers all the places. @param {Uploaded} picture */
function lay({ image, width, height }) {
  const { nodes, frame } = drawing();
  const box = boxAround(nodes.length ? nodes.map(({ pos }) => pos) : [[0, 0]], MARGIN_MM / frame.scale);
  const scale = Math.max(box.width / width, box.height / height);
  return edit("set_background", {
    image,
    corners: corners([box.x + box.width / 2, box.y + box.height / 2], width * scale, height * scale),
  });
}

/** @param {Background} background */
function placing({ name }) {
  const move = (/** @type {number} */ east, /** @type {number} */ north, growth = 1) =>
    edit("set_background", () => {
      const { x, y, width, height } = boxAround(drawing().background?.corners ?? []);
      return {
        corners: corners(
          [x + width * (0.5 + east * NUDGE), y + height * (0.5 + north * NUDGE)],
          width * growth,
          height * growth,
        ),
      };
    });
  return [
    h(
      "div.row",
      {},
      h("b", {}, name),
      iconButton("bin", "Remove the background", () => edit("set_background", { corners: null })),
    ),
    h(
      "div.segments",
      { role: "group", "aria-label": "Move the picture" },
      button("←", () => move(-1, 0), { "aria-label": "West" }),
      button("→", () => move(1, 0), { "aria-label": "East" }),
      button("↑", () => move(0, 1), { "aria-label": "North" }),
      button("↓", () => move(0, -1), { "aria-label": "South" }),
      button("Smaller", () => move(0, 0, 1 / GROWTH)),
      button("Larger", () => move(0, 0, GROWTH)),
    ),
  ];
}
