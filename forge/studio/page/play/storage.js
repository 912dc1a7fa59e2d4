/** What the browser keeps for each track: the game in hand, and the wrong turns of all games. */

import { state } from "../store.js";

/** @param {string} what */
const key = (what) => JSON.stringify([what, state.track?.track]);

/** @param {string} what */
export function stored(what) {
  return JSON.parse(localStorage.getItem(key(what)) ?? "null");
}

/** @param {string} what @param {unknown} value */
export function store(what, value) {
  localStorage.setItem(key(what), JSON.stringify(value));
}

/** The junctions at which someone went wrong, the worst first. @returns {Misleading[]} */
export function wrongTurns() {
  /** @type {Misleading[]} */
  const all = Object.values(stored("turnings") ?? {});
  return all.filter(({ wrong }) => wrong).sort((a, b) => b.wrong - a.wrong);
}

/** It stays counted if it is taken back: the entry misled all the same. @param {Turning} turning */
export function countTurning({ wrong, ...where }) {
  const [all, id] = [stored("turnings") ?? {}, JSON.stringify([where.stage, where.spot])];
  const before = all[id] ?? { asked: 0, wrong: 0 };
  store("turnings", { ...all, [id]: { ...where, asked: before.asked + 1, wrong: before.wrong + Number(wrong) } });
}

/** As layers for the designer's map. @returns {Heat[]} */
export function wrongTurnHeats() {
  return [...Map.groupBy(wrongTurns(), ({ stage }) => stage)].map(([section, found]) => ({
    name: "Wrong turns",
    section,
    unit: "in all",
    spots: Object.fromEntries(found.map(({ spot, wrong }) => [spot, wrong])),
  }));
}
