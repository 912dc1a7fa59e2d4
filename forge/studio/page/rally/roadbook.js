/** A stage's roadbook, as it is printed. */

import { h } from "../dom.js";
import { get } from "../server.js";
import { setter } from "../store.js";
import { button, counted } from "../widgets.js";
import { indexed } from "./board.js";

const ROWS = 60;

/** @type {{key: string, stage: string, first: number, rows: RoadbookRow[], more: number, trouble: string, scrolled: number}} */
const book = { key: "", stage: "", first: 0, rows: [], more: 0, trouble: "", scrolled: 0 };
const set = setter(book);

/** It opens at the entry `at`, counted from 1. With `show`, an entry can be clicked.
 * @param {Track} track @param {{variant?: string | null, number: number}} stage
 * @param {{at?: number, marked?: boolean, show?: (dot: string) => void}} how */
export function roadbook(track, stage, { at, marked, show }) {
  if (book.stage !== (book.stage = JSON.stringify([track.track, stage]))) book.first = 0;
  if (at && at !== book.scrolled) book.first = Math.floor((at - 1) / ROWS) * ROWS;
  const key = JSON.stringify([book.stage, track.revision, book.first]);
  if (key !== book.key) {
    book.key = key;
    get("rally/roadbook", { track: track.track, ...stage, first: book.first, count: ROWS })
      .catch((failure) => ({ rows: [], more: 0, trouble: failure.message }))
      .then((found) => book.key === key && set({ trouble: "", scrolled: 0, ...found }));
  }
  if (at && marked && at !== book.scrolled) {
    requestAnimationFrame(() =>
      document.querySelector(".roadbook [aria-current=true]")?.scrollIntoView({ block: "center" }),
    );
  }
  book.scrolled = marked ? (at ?? 0) : 0;
  const rows = book.rows.map(({ picture, dot, total, cap }, index) => {
    const alt = `At ${total}, ${indexed(track.drawing).title(dot)}: ${cap === null ? "the finish" : `head ${cap}°`}`;
    const row = h("img", { src: picture, alt, width: 930, height: 270 });
    return h(
      "li",
      { "aria-current": Boolean(marked) && book.first + index + 1 === at },
      show ? button(row, () => show(dot)) : row,
    );
  });
  return [
    book.first > 0 && button("Earlier entries", () => set({ first: book.first - ROWS })),
    h("ol.roadbook", { "aria-label": "Roadbook" }, rows),
    book.more > 0 && button(counted(book.more, "more row"), () => set({ first: book.first + ROWS })),
    book.trouble && h("p.help", {}, book.trouble),
  ];
}
