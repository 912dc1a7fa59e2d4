/** Proposals: changes that mend the game, and new stages. They show on the map until they are taken. */

import { h } from "./dom.js";
import { flagged } from "./marks.js";
import { odds, points } from "./odds.js";
import { rulesSection } from "./settings.js";
import { about, onUpdate, setter, state } from "./store.js";
import { change, edit } from "./track.js";
import { button, checkbox, orNone, section, select, spoken } from "./widgets.js";
import { Work } from "./work.js";

const PROPOSED = "#0e7480";

const own = {
  track: "",
  /** @type {Mending | null} */
  mending: null,
  /** @type {string[]} What mending may not touch, or may touch besides the usual. */
  toggled: [],
  keepBoard: false,
  /** @type {string | null} */
  stage: null,
  /** @type {Suggestion[]} */
  suggestions: [],
  /** @type {Suggestion | null} */
  shown: null,
};
const set = setter(own);
const mendingWork = new Work(true);
const suggestingWork = new Work();

onUpdate(() => {
  const track = state.track?.copyOf ?? state.track?.track ?? "";
  if (track === own.track) return;
  set({ track, mending: null, toggled: [], keepBoard: false, suggestions: [], shown: null });
  for (const work of [mendingWork, suggestingWork]) work.leave();
});

/** @param {Track} track @param {(spots: string[]) => void} showSpots */
export function improvePanel(track, showSpots) {
  if (!track.ok) return h("p.help", {}, "Mend the errors under Problems first: this needs a game that can be played.");
  const findings = odds.now?.findings ?? [];
  const items = findings.map(({ text, advice }) => h("li.card", {}, h("p", {}, text), h("p.help", {}, advice)));
  return [
    track.mendable && section("Make it fair", mendView(track, showSpots)),
    track.game?.key === "rally" && section("New stages", suggestView(showSpots)),
    items.length > 0 && section("What the bots' games show", h("ol.cards", {}, items)),
    items.length > 0 && track.editable && rulesSection(track),
  ];
}

/** @param {Track} track @param {(spots: string[]) => void} showSpots */
function mendView(track, showSpots) {
  const { usual = [], all = [], off_board = [] } = track.mendable ?? {};
  const offered = own.keepBoard ? off_board : all;
  const kinds = offered.filter((kind) => (own.keepBoard || usual.includes(kind)) !== own.toggled.includes(kind));
  const stages = track.game?.key === "rally" ? (track.sections ?? []) : [];
  const stage = stages.find((name) => name === own.stage) ?? null;
  const mend = async () => {
    set({ mending: null });
    const values = { ...about(), section: state.section, change: kinds, keep_board: own.keepBoard, stage };
    set({ mending: await mendingWork.run("mend", values) });
  };
  const toggle = (/** @type {string} */ kind) =>
    set({
      toggled: own.toggled.includes(kind) ? own.toggled.filter((other) => other !== kind) : [...own.toggled, kind],
    });
  if (mendingWork.running)
    return [mendingWork.view(), h("p.help", {}, "Stop gives you the best that it has found so far.")];
  if (own.mending) return proposals(track, own.mending, showSpots);
  return [
    h(
      "p.help",
      {},
      "Finds the fewest changes that make it a good game for 2 to 6 players. You choose which to take. It may change:",
    ),
    h(
      "div.row",
      {},
      offered.map((kind) => checkbox(kind === "cps" ? "CPs" : spoken(kind), kinds.includes(kind), () => toggle(kind))),
    ),
    checkbox("The board is printed already", own.keepBoard, (keepBoard) => set({ keepBoard, toggled: [] })),
    stages.length > 1 &&
      select(stage, orNone("Any stage", stages), (stage) => set({ stage }), {
        "aria-label": "The stage that may change",
      }),
    button("Mend", mend, { class: "primary", icon: "rally_spanner", disabled: !kinds.length }),
  ];
}

/** Which changes the file holds: none is known if it was edited in some other way since. @param {Mending} mending */
function takenOf({ revisions }) {
  return revisions[state.track?.revision ?? ""];
}

/** @param {Track} track @param {Mending} mending @param {(spots: string[]) => void} showSpots */
function proposals(track, mending, showSpots) {
  const { changes, before, after, verdict, missed } = mending;
  const taken = takenOf(mending);
  const take = async (/** @type {number[]} */ more) => {
    let all = more;
    const made = await change("mend/take", () => ({
      mending: mending.id,
      changes: (all = [...new Set([...(takenOf(mending) ?? []), ...more])]),
    }));
    if (made) set({ mending: Object.assign(mending, { revisions: { ...mending.revisions, [made.revision]: all } }) });
  };
  const items = changes.map(({ text, gain_text, spots }, index) =>
    h(
      "li.card.proposal",
      {},
      h("i.number", {}, index + 1),
      h("p", {}, text),
      h("p.help", {}, spoken(gain_text)),
      h(
        "footer",
        {},
        h("small"),
        spots.length > 0 && button("Show", () => showSpots(spots)),
        button(taken?.includes(index) ? "Taken" : "Take", () => take([index]), {
          disabled: !taken || taken.includes(index),
        }),
      ),
    ),
  );
  const row = (/** @type {string} */ title, /** @type {(string | number)[]} */ cells) =>
    h(
      "tr",
      {},
      h("th", {}, title),
      cells.map((cell) => h("td", {}, cell)),
    );
  const gaps = (/** @type {TableOdds[]} */ tables) => tables.map(({ seat_gap }) => points(seat_gap.value));
  return [
    h(mending.fair ? "p.good" : "p", {}, verdict),
    missed.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, "What falls short"),
        missed.map(({ label, after, wanted }) =>
          h("p.help", {}, `${label}: `, h("b", {}, after), `, wanted ${wanted}.`),
        ),
        h("p", {}, "Let it change more, or make the race longer, and mend again."),
      ),
    changes.length > 0 &&
      h(
        "table.gaps",
        {},
        row(
          "Players",
          before.map(({ players }) => players),
        ),
        row("Seat gap before", gaps(before)),
        row("With all changes", gaps(after)),
      ),
    !taken && h("p.here.warning", {}, `${track.name} has changed since. Undo that, or mend again.`),
    h(
      "div.row",
      {},
      changes.length > 0 &&
        button("Take all", () => take([...changes.keys()]), {
          class: "primary",
          disabled: !taken || taken.length === changes.length,
        }),
      button("Close", () => set({ mending: null })),
    ),
    h("ol.cards", { "aria-label": "Proposed changes" }, items),
  ];
}

/** @param {(spots: string[]) => void} showSpots */
function suggestView(showSpots) {
  const suggest = async () => {
    const suggestions = (await suggestingWork.run("rally/suggest", about()))?.suggestions ?? [];
    set({ suggestions, shown: suggestions[0] ?? null });
  };
  const take = async (/** @type {Suggestion[]} */ taken) => {
    set({ suggestions: own.suggestions.filter((other) => !taken.includes(other)), shown: null });
    await edit("add_stages", { stages: taken.map(({ name, route, cps }) => ({ name, route, cps })) });
  };
  const items = own.suggestions.map((suggestion) => {
    const { name, length, minutes, rally_seat_gap, opener_wins, route } = suggestion;
    return h(
      "li.card.proposal",
      { "aria-current": suggestion === own.shown },
      h("p", {}, h("b", {}, name)),
      h(
        "p.help",
        {},
        `${length} steps, about ${Math.round(minutes)} minutes. Its opener wins ${points(opener_wins)}%. `,
        `The rally's seat gap with it: ${points(rally_seat_gap)}.`,
      ),
      h(
        "footer",
        {},
        h("small"),
        button("Show", () => (set({ shown: suggestion }), showSpots(route))),
        button("Take", () => take([suggestion])),
      ),
    );
  });
  if (suggestingWork.running) return suggestingWork.view();
  if (!items.length)
    return [
      h("p.help", {}, "Routes on this board, from the last finish, that play well."),
      button("Suggest stages", suggest, { icon: "route" }),
    ];
  return [
    h(
      "div.row",
      {},
      button("Take all", () => take(own.suggestions)),
      button("Close", () => set({ suggestions: [], shown: null })),
    ),
    h("ol.cards", { "aria-label": "Suggested stages" }, items),
  ];
}

/** @returns {Route | null} */
export function proposedRoute() {
  return own.shown && { ...own.shown, colour: PROPOSED };
}

/** @param {Locate} locate @param {number} radius @param {number} pixel */
export function proposalMarks(locate, radius, pixel) {
  const taken = own.mending && takenOf(own.mending);
  const marks = own.mending?.changes.map(
    ({ spots }, index) =>
      taken && !taken.includes(index) && flagged(spots.flatMap(locate), String(index + 1), "proposal", radius, pixel),
  );
  return h("g", {}, marks);
}
