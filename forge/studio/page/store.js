/** What the whole page shows. A module keeps what only it needs, and calls `update` when that changes. */

import { reason } from "./server.js";

/** @type {State} */
export const state = {
  track: null,
  page: "draw",
  players: 4,
  variant: null,
  section: null,
  saving: false,
  cutOff: false,
  notices: [],
};

/** @type {(() => void)[]} */
const listeners = [];
let due = false;

/** @param {() => void} listener */
export function onUpdate(listener) {
  listeners.push(listener);
}

/** @param {Partial<State>} [changes] */
export function update(changes) {
  Object.assign(state, changes);
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    for (const listener of listeners) listener();
  });
}

/** Makes a setter for a module's own state. @template {object} T @param {T} own */
export function setter(own) {
  return (/** @type {Partial<T>} */ changes) => {
    Object.assign(own, changes);
    update();
  };
}

/** The open track, and how it is to be played. */
export function about() {
  return { track: state.track?.track, players: state.players, variant: state.variant };
}

const SHOWN_MS = { news: 5000, trouble: 9000 };

/** A lasting one has no timer. @param {string} text @param {Partial<Notice>} [more] */
export function notify(text, more = {}) {
  /** @type {Notice} */
  const notice = { text, kind: "news", ...more };
  update({ notices: [...state.notices.filter((other) => other.text !== text), notice].slice(-3) });
  if (!notice.lasting) setTimeout(() => dismiss(notice), SHOWN_MS[notice.kind]);
}

/** @param {Notice} notice */
export function dismiss(notice) {
  update({ notices: state.notices.filter((other) => other !== notice) });
}

/** They speak of a track as it stood, so they go when it changes, or the page does. */
export function dismissLasting() {
  update({ notices: state.notices.filter(({ lasting }) => !lasting) });
}

/** @param {unknown} failure */
export function complain(failure) {
  notify(reason(failure), { kind: "trouble" });
}
