/** Mouse, fingers and keys on a map. All three end in the same few calls of its tool. */

import { h, render } from "./dom.js";
import { between, distance, inUnits, onTable, plus } from "./geometry.js";

const REACH_PIXELS = 11;
const DRAG_PIXELS = 4;
const KEY_PIXELS = 14;
const KEY_DRAG_PIXELS = 6;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @template {{at: Point}} T What can be picked. */
export class Hand {
  /** @type {Point | null} Where the pointer or the keys' cursor is. */
  point = null;
  byKeys = false;
  /** @type {Drag | null} */
  drag = null;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  /** @type {{pixel: Point, target: T | null, moved: boolean} | null} */
  #press = null;
  #voice = Object.assign(document.createElement("div"), { className: "unseen", ariaLive: "polite" });

  /** @param {import("./viewport.js").Viewport} viewport @param {Tool<T>} tool */
  constructor(viewport, tool) {
    this.viewport = viewport;
    this.tool = tool;
    const { element } = viewport;
    element.append(this.#voice);
    element.onpointerdown = (event) => this.#down(event);
    element.onpointermove = (event) => this.#move(event);
    element.onpointerup = element.onpointercancel = (event) => this.#up(event);
    element.onpointerleave = () => void (this.byKeys || this.drag || this.#pointAt(null));
    element.ondblclick = () => this.tool.open?.(this.target);
    element.onkeydown = (event) => void (this.#key(event) && event.preventDefault());
    element.onkeyup = (event) => void (event.key === "Shift" && this.byKeys && this.#drop(event));
    element.onblur = () => void (this.byKeys && this.#drop({ altKey: false }));
    element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  get target() {
    return this.point && this.tool.pick(this.point, REACH_PIXELS / this.viewport.zoom);
  }

  /** Draws the live layer. */
  show() {
    const { point, viewport } = this;
    const target = this.drag ? null : this.target;
    const cross = "M-16 0h10m12 0h10M0-16v10m0 12v10";
    const cursor =
      point && this.byKeys && h("path.cursor", { d: cross, transform: `translate(${point}) scale(${viewport.pixel})` });
    viewport.element.classList.toggle("pointing", Boolean(target));
    render(viewport.live, [cursor, this.tool.live(target, point)]);
  }

  /** @param {Point | null} point */
  #pointAt(point, byKeys = false) {
    this.point = point;
    this.byKeys = byKeys;
    if (point) this.drag?.move(point);
    this.show();
  }

  /** The board was scaled or shifted on its paper. @param {Frame} old @param {Frame} frame */
  reframe(old, frame) {
    this.cancel();
    this.point &&= onTable(frame, inUnits(old, this.point));
    this.viewport.reframe(old, frame);
  }

  /** Whether there was a drag to give up. */
  cancel() {
    const { drag } = this;
    this.drag = this.#press = null;
    drag?.cancel();
    return Boolean(drag);
  }

  /** @param {{altKey: boolean}} event */
  #drop({ altKey }) {
    const { drag } = this;
    this.drag = null;
    drag?.drop(altKey);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button > 1) return;
    const pixel = this.viewport.pixelOf(event);
    this.viewport.element.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, pixel);
    this.cancel();
    if (this.#pointers.size > 1 || event.button) return;
    this.#pointAt(this.viewport.pointAt(pixel));
    this.#press = { pixel, target: this.target, moved: false };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const { viewport } = this;
    const [pixel, last, press] = [viewport.pixelOf(event), this.#pointers.get(event.pointerId), this.#press];
    if (press && !press.moved) {
      if (distance(pixel, press.pixel) < DRAG_PIXELS * (event.pointerType === "mouse" ? 1 : 2)) return;
      press.moved = true;
      this.drag = press.target && (this.tool.grab?.(press.target, viewport.pointAt(press.pixel)) ?? null);
    }
    if (!last || this.drag) return this.#pointAt(viewport.pointAt(pixel));
    this.#pointers.set(event.pointerId, pixel);
    const other = [...this.#pointers.values()].find((own) => own !== pixel);
    viewport.pan(plus([0, 0], plus(pixel, last, -1), other ? 0.5 : 1));
    if (other) viewport.zoomBy(distance(pixel, other) / (distance(last, other) || 1), between(pixel, other, 0.5));
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    this.#pointers.delete(event.pointerId);
    this.#press = null;
    if (event.type === "pointercancel") this.cancel();
    else if (this.drag) this.#drop(event);
    else if (press && !press.moved) this.tool.click(press.target, this.viewport.pointAt(press.pixel));
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    // A pinch on a touchpad comes as small turns of the wheel, with Ctrl.
    const turn = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
    this.viewport.zoomBy(Math.exp(-Math.max(-250, Math.min(250, turn)) / 500), this.viewport.pixelOf(event));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { viewport, tool } = this;
    const [arrow, point] = [ARROWS[event.key], this.point ?? viewport.pointAt(viewport.middle)];
    if (event.ctrlKey || event.metaKey) return false;
    if (arrow) {
      if (event.shiftKey && !this.drag && this.target) this.drag = tool.grab?.(this.target, point) ?? null;
      this.goTo(plus(point, arrow, (this.drag ? KEY_DRAG_PIXELS : KEY_PIXELS) / viewport.zoom));
    } else if (event.key === "." || event.key === ",") {
      const stops = tool.stops();
      const now = stops.findIndex((stop) => distance(stop, this.target?.at ?? point) < 0.1);
      const next = stops.at(event.key === "." ? (now + 1) % stops.length : Math.max(now, 0) - 1);
      if (next) this.goTo(next);
    } else if (event.key === "Enter" || event.key === " ") {
      this.goTo(point);
      if (this.drag) this.#drop(event);
      else tool.click(this.target, point);
    } else return false;
    return true;
  }

  /** Puts the keys' cursor there, and says what lies under it. @param {Point} point */
  goTo(point) {
    this.viewport.reveal(point);
    this.#pointAt(point, true);
    this.#voice.textContent = this.target ? this.tool.name(this.target) : "";
  }
}
