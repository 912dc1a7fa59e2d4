/** The open track: opening it, editing it one step at a time, and following its file. */

import { address, get, post, Refusal } from "./server.js";
import { about, complain, dismissLasting, notify, state, update } from "./store.js";

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;
let conflicts = 0;
/** @type {EventSource | null} */
let watching = null;

/** Each step sees the answer to the one before it. @template T @param {() => Promise<T>} step */
function inTurn(step) {
  const done = queue.then(step).catch((failure) => (complain(failure), null));
  queue = done;
  return done;
}

/** @param {Track | null} track */
function adopt(track) {
  const moved = track?.track !== state.track?.track;
  const variant = state.variant && track?.variants?.includes(state.variant) ? state.variant : null;
  const section = state.section && track?.sections?.includes(state.section) ? state.section : null;
  if (moved || track?.revision !== state.track?.revision) dismissLasting();
  update({ track, variant, section });
  if (moved) watch();
}

/** @param {string | null} name */
export function open(name) {
  return inTurn(async () => adopt(name ? await get("track", { track: name, players: state.players }) : null));
}

/** @param {Partial<State>} choice */
export function choose(choice) {
  update(choice);
  return inTurn(async () => adopt(await get("track", about())));
}

/** Sends a change of the file. It gives the track after it, or null if it was refused. */
export function change(/** @type {string} */ path, /** @type {Json | (() => Json)} */ values) {
  const known = conflicts;
  waiting += 1;
  update({ saving: true });
  return inTurn(async () => {
    try {
      // What was queued behind a refused edit was meant for a file that is no more.
      return known === conflicts ? await send(path, typeof values === "function" ? values() : values) : null;
    } finally {
      update({ saving: (waiting -= 1) > 0 });
    }
  });
}

/** @param {string} path @param {Json} values @returns {Promise<Track>} */
async function send(path, values) {
  const before = state.track;
  try {
    const track = await post(path, { ...about(), revision: before?.revision, ...values });
    if (track.track !== before?.track) notify(`Bundled tracks stay as they are. You now work on ${track.track}.`);
    for (const remark of track.remarks ?? []) notify(remark);
    adopt({ ...track, copyOf: before?.copyOf ?? before?.track });
    return track;
  } catch (failure) {
    if (failure instanceof Refusal && failure.status === 409) {
      conflicts += 1;
      await reload();
    }
    throw failure;
  }
}

/** `values` may be a function, to work them out from the track as the edits before this one leave it. */
export function edit(/** @type {string} */ kind, /** @type {Json | (() => Json)} */ values = {}) {
  return change("edit", () => ({ kind, values: typeof values === "function" ? values() : values }));
}

export const undo = () => change("travel", { back: true });
export const redo = () => change("travel", { back: false });

async function reload() {
  /** @type {Track} */
  const track = { ...(await get("track", about())), label: "A change from elsewhere", copyOf: state.track?.copyOf };
  adopt(track);
  return track;
}

async function follow() {
  if (!state.track || (await get("revision", about())).revision === state.track.revision) return;
  const { overwritten } = await reload();
  if (!overwritten) return notify("The file was changed elsewhere. This is how it stands now.");
  const action = { label: "Go back to my version", run: undo };
  notify(`Another program saved the file without your last edit (${overwritten}).`, {
    kind: "trouble",
    lasting: true,
    action,
  });
}

/** A hidden tab lets go of its stream, since a browser has only a few for each server. */
function watch() {
  watching?.close();
  watching = document.hidden ? null : new EventSource(address("watch", { track: state.track?.track }));
  watching?.addEventListener("error", () => update({ cutOff: true }));
  watching?.addEventListener("message", () => {
    update({ cutOff: false });
    inTurn(follow);
  });
}

document.addEventListener("visibilitychange", watch);
watch();
