/** What forge keeps for the open track: the game in hand, and the wrong turns of all games. */

import { get, post } from "../server.js";
import { complain, setter, state } from "../store.js";

/** @type {Kept} */
const NOTHING = { game: null, recorded: null, turnings: [] };
const own = { track: "", kept: NOTHING };
const set = setter(own);

/** Takes it from an answer about a track, unless another has been opened since. @param {string} track @param {Kept} kept */
export function remember(track, kept) {
  if (track === state.track?.track) set({ track, kept });
  return kept;
}

/** @param {string} track @returns {Promise<Kept>} */
export async function recall(track) {
  if (track !== own.track) Object.assign(own, { track, kept: NOTHING });
  return remember(track, await get("play/kept", { track }));
}

export function kept() {
  if (state.track && state.track.track !== own.track) recall(state.track.track).catch(complain);
  return own.kept;
}

/** @param {"game" | "turnings"} what */
export function forget(what) {
  const { track } = own;
  return post("play/forget", { track, what }).then((kept) => remember(track, kept), complain);
}

export const wrongTurns = () => kept().turnings.filter(({ wrong }) => wrong);

/** As layers for the designer's map. @returns {Heat[]} */
export function wrongTurnHeats() {
  return [...Map.groupBy(wrongTurns(), ({ stage }) => stage)].map(([section, found]) => ({
    name: "Wrong turns",
    section,
    unit: "in all",
    spots: Object.fromEntries(found.map(({ spot, wrong }) => [spot, wrong])),
  }));
}
