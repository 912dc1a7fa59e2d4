/**
 * A map that pans and zooms. It has a still layer, and a live one for whatever follows the pointer.
 * While it moves, the browser only shifts the pixels that it has. They are drawn again when it rests.
 */

import { h, render } from "./dom.js";
import { plus } from "./geometry.js";
import { update } from "./store.js";
import { iconButton } from "./widgets.js";

const REST_MS = 140;
const MOST_PIXELS_A_MM = 14;
const LEAST_PIXELS_A_MM = 0.05;
const MARGINS = { left: 84, right: 20, top: 52, bottom: 20 };

export class Viewport {
  element = document.createElement("div");
  /** The screen shows a point at `point × zoom + offset`. */
  zoom = 1;
  /** @type {Point} */
  offset = [0, 0];
  #drawn = { zoom: this.zoom, offset: this.offset };
  /** @type {Box | null} What it shows whole, until it is moved. */
  #fitted = null;
  #resting = 0;
  #size = { width: 0, height: 0 };

  /** @param {string} label */
  constructor(label) {
    Object.assign(this.element, { className: "viewport", tabIndex: 0, role: "application", ariaLabel: label });
    render(this.element, h("div.world", {}, h("svg", {}, h("g")), h("svg.live", {}, h("g"))));
    this.world = /** @type {HTMLElement} */ (this.element.firstChild);
    const [still, live] = this.element.querySelectorAll("g");
    this.still = still;
    this.live = live;
    new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width) return;
      this.#size = contentRect;
      if (this.#fitted) this.fit(this.#fitted);
    }).observe(this.element);
  }

  /** @param {{clientX: number, clientY: number}} event @returns {Point} */
  pixelOf({ clientX, clientY }) {
    const { left, top } = this.element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  /** @param {Point} pixel @returns {Point} */
  pointAt(pixel) {
    return [(pixel[0] - this.offset[0]) / this.zoom, (pixel[1] - this.offset[1]) / this.zoom];
  }

  /** @returns {Point} */
  get middle() {
    return [this.#size.width / 2, this.#size.height / 2];
  }

  /** What is on screen, as it was last drawn. @returns {Box} */
  get seen() {
    const { zoom, offset } = this.#drawn;
    const { width, height } = this.#size;
    return { x: -offset[0] / zoom, y: -offset[1] / zoom, width: width / zoom, height: height / zoom };
  }

  /** Millimetres for each pixel, as it was last drawn. */
  get pixel() {
    return 1 / this.#drawn.zoom;
  }

  /** @param {Box} box */
  fit(box, most = MOST_PIXELS_A_MM) {
    const { left, right, top, bottom } = MARGINS;
    const [width, height] = [this.#size.width - left - right, this.#size.height - top - bottom];
    this.#fitted = box;
    if (width <= 0 || height <= 0) return;
    this.zoom = Math.min(width / box.width, height / box.height, most);
    this.offset = plus(
      [left + width / 2, top + height / 2],
      [box.x + box.width / 2, box.y + box.height / 2],
      -this.zoom,
    );
    this.#rest();
  }

  /** @param {Point} pixels */
  pan(pixels) {
    this.offset = plus(this.offset, pixels);
    this.#moved();
  }

  /** @param {number} factor */
  zoomBy(factor, about = this.middle) {
    const point = this.pointAt(about);
    this.zoom = Math.min(Math.max(this.zoom * factor, LEAST_PIXELS_A_MM), Math.max(this.zoom, MOST_PIXELS_A_MM));
    this.offset = plus(about, point, -this.zoom);
    this.#moved();
  }

  /** Pans just so far that a point is well on screen. @param {Point} point */
  reveal(point) {
    const [x, y] = plus(this.offset, point, this.zoom);
    const within = (/** @type {number} */ at, /** @type {number} */ size) => Math.min(Math.max(at, 70), size - 70) - at;
    /** @type {Point} */
    const shift = [within(x, this.#size.width), within(y, this.#size.height)];
    if (shift.some(Boolean)) this.pan(shift);
  }

  /** The board was scaled or shifted on its paper. On screen, its places stay where they are. */
  reframe(/** @type {Frame} */ old, /** @type {Frame} */ frame) {
    const origin = plus(this.offset, [old.x, old.y], this.zoom);
    this.zoom *= old.scale / frame.scale;
    this.offset = plus(origin, [frame.x, frame.y], -this.zoom);
    this.#fitted = null;
    this.#rest();
  }

  #moved() {
    const scale = this.zoom / this.#drawn.zoom;
    this.world.style.transform = `matrix(${scale},0,0,${scale},${plus(this.offset, this.#drawn.offset, -scale)})`;
    this.#fitted = null;
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => this.#rest(), REST_MS);
  }

  #rest() {
    clearTimeout(this.#resting);
    this.#drawn = { zoom: this.zoom, offset: this.offset };
    this.world.style.transform = "";
    for (const layer of [this.still, this.live]) {
      layer.setAttribute("transform", `translate(${this.offset}) scale(${this.zoom})`);
    }
    update();
  }

  /** @param {() => void} showAll */
  buttons(showAll) {
    return h(
      "div.zoom",
      {},
      iconButton("plus", "Zoom in", () => this.zoomBy(1.5)),
      iconButton("minus", "Zoom out", () => this.zoomBy(1 / 1.5)),
      iconButton("fit", "Show everything", showAll),
    );
  }
}
