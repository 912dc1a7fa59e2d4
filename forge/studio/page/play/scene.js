/** What is on the table now. It follows the game beat by beat, so it may be some moves behind. */

import { setter } from "../store.js";

const STEP_MS = 130;
const BEAT_MS = { small: 220, usual: 480, large: 1300 };

export const scene = {
  /** @type {string[]} */
  pawns: [],
  /** @type {Token[]} */
  tokens: [],
  /** @type {Beat[]} The story as far as it is told. */
  beats: [],
  /** @type {string[]} The spots that the eye should be on. */
  focus: [],
  running: false,
  speed: matchMedia("(prefers-reduced-motion)").matches ? Infinity : 1,
};
export const setScene = setter(scene);

let run = 0;
let skipping = false;
let wake = () => {};

/** @param {number} ms */
async function pause(ms) {
  if (skipping || scene.speed === Infinity) return;
  await new Promise((done) => {
    wake = () => done(null);
    setTimeout(done, ms / scene.speed);
  });
}

export function skip() {
  skipping = true;
  wake();
}

export function clearScene() {
  run += 1;
  setScene({ pawns: [], tokens: [], beats: [], focus: [], running: false });
}

/** A pawn that waited at a junction has part of its path behind it. Each yield is a pause in milliseconds. */
function* driven(/** @type {number} */ seat, /** @type {string[]} */ path) {
  for (const spot of path.slice(path.indexOf(scene.pawns[seat - 1]) + 1)) {
    setScene({ pawns: scene.pawns.with(seat - 1, spot), focus: [spot] });
    yield STEP_MS;
  }
}

/** @param {Told} told */
function* acted({ beats, seat, junction }) {
  const changed = beats.findIndex((beat, index) => JSON.stringify(beat) !== JSON.stringify(scene.beats[index]));
  for (let index = changed; index >= 0 && index < beats.length; index++) {
    const { pawns, lays, lifts, path, mover, seat, weight } = beats[index];
    const left = scene.tokens.filter(({ spot, kind }) => !pawns && (spot !== lifts?.spot || kind !== lifts.kind));
    const focus = pawns ?? (lays ? [lays.spot] : scene.focus);
    setScene({ beats: beats.slice(0, index + 1), tokens: left.concat(lays ?? []), pawns: pawns ?? scene.pawns, focus });
    if (path) yield* driven(mover ?? seat ?? 1, path);
    yield BEAT_MS[weight ?? "usual"];
  }
  if (seat && junction) yield* driven(seat, junction.path);
}

/** Brings the table to where the game is. @param {Told} told @param {boolean} animated */
export async function catchUp(told, animated) {
  const own = ++run;
  skipping = false;
  setScene({ running: true });
  for (const ms of animated ? acted(told) : []) {
    await pause(ms);
    if (own !== run) return;
  }
  const { beats, tokens, seat, junction, offers } = told;
  const pawns = seat && junction ? told.pawns.with(seat - 1, junction.dot) : told.pawns;
  const asked = seat && pawns.length ? [pawns[seat - 1], ...offers.flatMap(({ spot }) => spot ?? [])] : pawns;
  setScene({ beats, tokens, pawns, focus: asked, running: false });
}
