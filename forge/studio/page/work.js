/** Long work, with its bar and its Stop button. */

import { h } from "./dom.js";
import { job, post, reason } from "./server.js";
import { complain, update } from "./store.js";
import { button } from "./widgets.js";

export class Work {
  /** @type {Progress | null} */
  progress = null;
  /** Why it last failed. */
  trouble = "";
  #leaving = new AbortController();

  /** Work that `offersBest` is asked to stop, and answers. Any other is just left. */
  constructor(offersBest = false) {
    this.offersBest = offersBest;
  }

  get running() {
    return this.progress !== null;
  }

  /** Its result, or null if it failed or was stopped. @param {string} path @param {Json} values @param {File} [file] */
  async run(path, values, file) {
    this.leave();
    this.trouble = "";
    const { signal } = (this.#leaving = new AbortController());
    const tell = (/** @type {Progress | null} */ progress) => {
      if (!signal.aborted) this.progress = progress;
      update();
    };
    tell({ job: "", what: "Starting", done: 0, total: 0 });
    try {
      return await job(path, values, tell, { file, signal });
    } catch (failure) {
      if (!signal.aborted) complain((this.trouble = reason(failure)));
      return null;
    } finally {
      tell(null);
    }
  }

  leave() {
    this.#leaving.abort();
    this.progress = null;
    update();
  }

  stop() {
    if (this.offersBest && this.progress?.job) post("stop", { job: this.progress.job }).catch(complain);
    else this.leave();
  }

  view() {
    if (!this.progress) return null;
    const { what, done, total } = this.progress;
    return h(
      "div.work",
      { role: "status" },
      h("span", {}, `${what}…`),
      h("progress", total ? { key: "known", max: total, value: done } : {}),
      button("Stop", () => this.stop()),
    );
  }
}
