/**
 * A map that pans and zooms. It has a still layer, and a live one for whatever follows the pointer.
 * While it moves, the browser only shifts the pixels that it has. They are drawn again when it rests.
 */

import { h, render } from "./dom.js";
import { plus } from "./geometry.js";
import { update } from "./store.js";
import { iconButton } from "./widgets.js";

const REST_MS = 140;
const CARD_PIXELS = 290;
const GLIDE_MS = 300;
const LEAST_GLIDE_PIXELS = 30;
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
  /** @type {(() => void) | null} It keeps showing what it was fitted to, until it is moved. */
  #refit = null;
  #resting = 0;
  #size = { width: 0, height: 0 };

  /** @param {string} label */
  constructor(label, margins = MARGINS) {
    this.margins = margins;
    Object.assign(this.element, { className: "viewport", tabIndex: 0, role: "application", ariaLabel: label });
    render(this.element, h("div.world", {}, h("svg", {}, h("g")), h("svg.live", {}, h("g"))));
    this.world = /** @type {HTMLElement} */ (this.element.firstChild);
    const [still, live] = this.element.querySelectorAll("g");
    this.still = still;
    this.live = live;
    new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width) return;
      this.#size = contentRect;
      this.#refit?.();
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

  /** Whether the selection's card would hide this point if it lay at the right. @param {Point} point */
  isFarRight(point) {
    const [x] = plus(this.offset, point, this.zoom);
    return x > Math.max(this.#size.width - CARD_PIXELS, this.#size.width / 2);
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

  /** Of `ground`, as much as can be stays on screen. @param {Box} box @param {Box} [ground] */
  fit(box, most = MOST_PIXELS_A_MM, ground = box) {
    const { width, height } = this.#room;
    this.#refit = () => this.fit(box, most, ground);
    if (width <= 0 || height <= 0) return;
    this.zoom = Math.min(width / box.width, height / box.height, most);
    this.offset = this.#centring(box, ground);
    this.#rest();
  }

  /** The screen within its margins. @returns {Box} */
  get #room() {
    const { left, right, top, bottom } = this.margins;
    return { x: left, y: top, width: this.#size.width - left - right, height: this.#size.height - top - bottom };
  }

  /** @param {Box} box @param {Box} ground @returns {Point} */
  #centring(box, ground) {
    const [room, { zoom }] = [this.#room, this];
    /** @type {(at: "x" | "y", size: "width" | "height") => number} */
    const along = (at, size) => {
      const half = Math.min(room[size] / zoom, ground[size]) / 2;
      const middle = Math.min(Math.max(box[at] + box[size] / 2, ground[at] + half), ground[at] + ground[size] - half);
      return room[at] + room[size] / 2 - middle * zoom;
    };
    return [along("x", "width"), along("y", "height")];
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

  /** Glides to a box if some of it is off screen. @param {Box} box @param {Box} ground */
  keepInSight(box, ground) {
    const [room, [x, y]] = [this.#room, plus(this.offset, [box.x, box.y], this.zoom)];
    const [spareX, spareY] = [room.width - box.width * this.zoom, room.height - box.height * this.zoom];
    if (spareX < 0 || spareY < 0) return this.fit(box, this.zoom, ground);
    const offset = this.#centring(box, ground);
    const [backX, backY] = plus(this.offset, offset, -1);
    const inSight = x >= room.x && y >= room.y && x <= room.x + spareX && y <= room.y + spareY;
    if (inSight || Math.hypot(backX, backY) < LEAST_GLIDE_PIXELS) return;
    [this.offset, this.#refit] = [offset, null];
    this.#rest();
    this.world.animate({ translate: [`${backX}px ${backY}px`, "0 0"] }, { duration: GLIDE_MS, easing: "ease-out" });
  }

  /** The board was scaled or shifted on its paper. On screen, its places stay where they are. */
  reframe(/** @type {Frame} */ old, /** @type {Frame} */ frame) {
    const origin = plus(this.offset, [old.x, old.y], this.zoom);
    this.zoom *= old.scale / frame.scale;
    this.offset = plus(origin, [frame.x, frame.y], -this.zoom);
    this.#refit = null;
    this.#rest();
  }

  #moved() {
    const scale = this.zoom / this.#drawn.zoom;
    this.world.style.transform = `matrix(${scale},0,0,${scale},${plus(this.offset, this.#drawn.offset, -scale)})`;
    this.#refit = null;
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
