/** Printed art under a map. The last picture stays until the next has come, and zooming in fetches a sharper part. */

import { h } from "./dom.js";
import { address, answered, reason, Refusal } from "./server.js";
import { update } from "./store.js";

const MOST_PIXELS = 4096;
const WAIT_MS = 200;

export class Art {
  /** @type {Painted | null} */
  whole = null;
  /** @type {Painted | null} */
  part = null;
  #trouble = "";
  /** @type {Wish | null} */
  #wish = null;
  #tried = "";
  #busy = false;

  /** @param {string} name @param {number} pixels Along the longer side of the whole. */
  constructor(name, pixels, wait = WAIT_MS) {
    this.wait = wait;
    this.name = name;
    this.pixels = pixels;
  }

  /** Whether what is shown is of the track as it now is. */
  get fresh() {
    return this.whole?.key === this.#wish?.key;
  }

  /** Why it cannot be painted, if so. */
  get trouble() {
    return this.fresh ? "" : this.#trouble;
  }

  /** @param {Wish} wish */
  view(wish) {
    this.#wish = wish;
    const next = this.#next(wish);
    if (next && !this.#busy) {
      this.#busy = true;
      setTimeout(() => this.#fetch(), this.whole ? this.wait : 0);
    }
    return [this.whole, this.part].map((painted) => painted && placed(painted, wish.frame));
  }

  /** @param {Wish} wish */
  #next({ key, width, height, seen, pixel }) {
    let next = null;
    const sharp = devicePixelRatio / (pixel ?? Infinity);
    if (key !== this.whole?.key) next = { box: { x: 0, y: 0, width, height }, pixels: this.pixels, whole: true };
    else if (seen && sharp > (1.15 * this.pixels) / Math.max(width, height)) {
      const [x, y] = [Math.max(0, seen.x), Math.max(0, seen.y)];
      const box = {
        x,
        y,
        width: Math.min(width, seen.x + seen.width) - x,
        height: Math.min(height, seen.y + seen.height) - y,
      };
      const pixels = Math.min(MOST_PIXELS, Math.round(Math.max(box.width, box.height) * sharp));
      if (Math.min(box.width, box.height) * sharp > 32) next = { box, pixels, whole: false };
    }
    const id = JSON.stringify([key, next]);
    return key && next && id !== this.#tried ? { ...next, id } : null;
  }

  async #fetch() {
    const wish = /** @type {Wish} */ (this.#wish);
    const next = this.#next(wish);
    try {
      if (!next) return;
      this.#tried = next.id;
      const { track, revision } = wish.track;
      const query = { track, revision, name: this.name, pixels: next.pixels, ...(next.whole ? {} : next.box) };
      const url = URL.createObjectURL(await (await answered(address("art", query))).blob());
      await Object.assign(new Image(), { src: url }).decode();
      for (const old of [this.part, next.whole ? this.whole : null]) if (old) URL.revokeObjectURL(old.url);
      const painted = { url, box: next.box, key: wish.key, frame: wish.frame };
      [this.whole, this.part, this.#trouble] = next.whole ? [painted, null, ""] : [this.whole, painted, ""];
    } catch (failure) {
      // The file changed meanwhile, and the same picture may be wanted of its next revision.
      if (failure instanceof Refusal && failure.status === 409) {
        await new Promise((done) => setTimeout(done, WAIT_MS));
        this.#tried = "";
      } else this.#trouble = reason(failure);
    } finally {
      this.#busy = false;
      update();
    }
  }
}

/** Where its places are now, if the board has been scaled since. @param {Painted} painted @param {Frame} [frame] */
function placed({ url, box, frame: old }, frame) {
  const scale = old && frame ? frame.scale / old.scale : 1;
  const shift = old && frame ? [frame.x - old.x * scale, frame.y - old.y * scale] : [0, 0];
  return h("image.art", {
    href: url,
    ...box,
    preserveAspectRatio: "none",
    transform: `translate(${shift}) scale(${scale})`,
  });
}
