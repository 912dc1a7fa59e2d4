/** The game in hand: beginning it, choosing, taking back, and going on with it after a reload. */

import { job, post, reason } from "../server.js";
import { complain, setter } from "../store.js";
import { forget, recall, remember } from "./kept.js";
import { catchUp, clearScene, scene } from "./scene.js";

const FRESH = {
  /** @type {SavedGame | null} */
  saved: null,
  /** @type {Told | null} */
  told: null,
  /** @type {number | null} Who has said that the screen is theirs. */
  viewer: null,
  /** @type {string | null} The card that is picked up. */
  card: null,
  /** @type {Json | null} */
  hint: null,
  /** What forge is doing, while it has not answered. */
  waiting: "",
  /** Until forge has said whether there is a game in hand. */
  recalling: false,
  trouble: "",
};

export const game = { ...FRESH, track: "", revision: "" };
export const set = setter(game);
let asking = 0;

/** @param {SavedGame} saved */
const request = (saved) => ({ track: game.track, ...saved, viewer: game.viewer });

/** The game moves on only once forge has taken the choice. @param {SavedGame} saved @param {boolean} animated */
async function goTo(saved, animated) {
  const own = ++asking;
  set({ waiting: "Thinking", hint: null, card: null });
  try {
    /** @type {Told | null} */
    const told = await job(
      "play",
      request(saved),
      ({ what }) => what.startsWith("Compiling") && set({ waiting: what }),
    );
    if (own !== asking || !told) return;
    set({ saved: remember(game.track, told.kept).game, told, trouble: "" });
    if (told.covered) set({ viewer: null });
    catchUp(told, animated);
  } catch (failure) {
    if (own !== asking) return;
    if (animated) complain(failure);
    else set({ trouble: reason(failure) });
  } finally {
    if (own === asking) set({ waiting: "" });
  }
}

function putAway() {
  asking += 1;
  clearScene();
  set(FRESH);
}

/** Picks up the kept game of a track that has just been opened or changed. @param {Track} track */
export async function resume({ track, revision }) {
  if (track === game.track && revision === game.revision) return;
  putAway();
  const own = asking;
  set({ track, revision, recalling: true });
  const kept = await recall(track).catch(complain);
  if (own !== asking) return;
  set({ saved: kept?.game ?? null, recalling: false });
  if (game.saved) goTo(game.saved, false);
}

/** @param {SavedGame} saved */
export function begin(saved) {
  putAway();
  return goTo(saved, true);
}

export function leave() {
  putAway();
  forget("game");
}

export const ready = () => Boolean(game.told) && !game.waiting && !scene.running;

/** @param {Offer} offer */
export function choose({ choice }) {
  if (game.saved && ready()) goTo({ ...game.saved, history: [...game.saved.history, choice] }, true);
}

export function takeBack() {
  if (game.saved?.history.length && !game.waiting)
    goTo({ ...game.saved, history: game.saved.history.slice(0, -1) }, false);
}

export function uncover() {
  set({ viewer: game.told?.seat });
  if (game.saved) goTo(game.saved, false);
}

export async function askForHint() {
  const { saved } = game;
  if (!saved || !ready() || !game.told?.offers.length) return;
  const hint = (await post("play/hint", request(saved)).catch(complain))?.choice;
  if (hint && saved === game.saved) set({ hint, card: hint.card ?? null });
}

/** @param {Offer} offer */
export const isHinted = ({ choice }) => JSON.stringify(choice) === JSON.stringify(game.hint);

/** Figures would be taken for seats or costs, and H is the hint's key. */
export const LETTERS = [..."ABCDEFGJKLMNPQRSTUVWXYZ"];

/** The choices on show: those of the card in hand, then those that need none. */
export function openOffers() {
  const offers = ready() ? (game.told?.offers ?? []) : [];
  return [...offers.filter(({ card }) => card && card === game.card), ...offers.filter(({ card }) => !card)];
}

export async function record() {
  if (!game.saved || game.waiting) return;
  set({ waiting: "Saving" });
  await post("play/record", request(game.saved)).then((kept) => remember(game.track, kept), complain);
  set({ waiting: "" });
}
