/** A track's problems, in a list and on the map under the same numbers. */

import { h } from "./dom.js";
import { flagged } from "./marks.js";
import { setter } from "./store.js";
import { button } from "./widgets.js";

const own = { focus: "" };
const set = setter(own);

/** @param {Track} track */
export function problemsTitle({ problems, ok }) {
  const serious = problems.filter(({ severity }) => severity !== "note").length;
  return ["Problems", serious > 0 && h("i.count", { class: ok ? "warning" : "error" }, serious)];
}

/** @param {Track} track @param {(spots: string[]) => void} showSpots */
export function problemsPanel(track, showSpots) {
  const items = track.problems.map(({ severity, message, hint, file, line, source, spots }, index) => {
    const show = () => (set({ focus: message }), showSpots(spots));
    return h(
      `li.card.${severity}`,
      { "aria-current": message === own.focus },
      h("i.number", { title: severity }, index + 1),
      h("p", {}, h("span.unseen", {}, `${severity}: `), message),
      h("p.help", {}, hint),
      !spots.length && source && h("code", {}, source),
      h("footer", {}, h("small", {}, line ? `${file}, line ${line}` : file), spots.length > 0 && button("Show", show)),
    );
  });
  const sound = track.problems.every(({ severity }) => severity === "note");
  const good = `No errors and no warnings.${items.length ? " These notes are only for your information." : ""}`;
  return [sound && h("p.good", {}, good), h("ol.cards", { "aria-label": "Problems" }, items)];
}

/** A note shows only when it is asked for. @param {Problem[]} problems @param {Locate} locate @param {number} radius @param {number} pixel */
export function problemMarks(problems, locate, radius, pixel) {
  const marks = problems.map(({ severity, message, spots }, index) => {
    const shown = severity !== "note" || message === own.focus;
    return shown && flagged(spots.flatMap(locate), String(index + 1), severity, radius, pixel);
  });
  return h("g", {}, marks.reverse());
}

/** The problems at any of these spots, for an inspector. @param {Problem[]} problems @param {string[]} spots */
export function problemsAt(problems, spots) {
  const here = problems.filter(
    (found) => found.severity !== "note" && found.spots.some((spot) => spots.includes(spot)),
  );
  return h(
    "div",
    {},
    here.slice(0, 2).map(({ severity, message, hint }) => h(`p.here.${severity}`, {}, message, " ", h("em", {}, hint))),
  );
}
