/** The odds, played again after each edit, with what that edit changed. */

import { h } from "./dom.js";
import { job, reason } from "./server.js";
import { about, setter, state } from "./store.js";
import { choose } from "./track.js";
import { button, counted, numbered, orNone, select } from "./widgets.js";

/** @type {{now: Odds | null, before: Odds | null, cause: string, note: string, table: string, revision: string, playing: boolean}} */
export const odds = { now: null, before: null, cause: "", note: "", table: "", revision: "", playing: false };
const set = setter(odds);
let leaving = new AbortController();
let lastRevision = "";

/** Odds are compared only at one table: the same track, players, variant and circuit. @param {Track} track */
async function refresh(track) {
  const table = JSON.stringify([track.copyOf ?? track.track, state.players, state.variant, state.section]);
  if (table === odds.table && track.revision === odds.revision) return;
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  if (table !== odds.table) set({ now: null, before: null });
  set({ table, revision: track.revision, playing: track.ok, note: "" });
  if (!track.ok) return;
  const tell = (/** @type {Progress} */ { what }) => what.startsWith("Compiling") && set({ note: `${what}…` });
  try {
    const now = await job("odds", { ...about(), section: state.section }, tell, { signal });
    if (signal.aborted || !now) return;
    const before = lastRevision === track.revision ? null : odds.now;
    lastRevision = track.revision;
    set({ now, before, cause: track.label ?? "", playing: false, note: "" });
  } catch (failure) {
    if (!signal.aborted) set({ playing: false, note: reason(failure) });
  }
}

/** @param {Track} track @param {(tab: string) => void} showTab */
export function oddsStrip(track, showTab) {
  refresh(track);
  const { now, before, playing, note } = odds;
  const waiting = track.ok
    ? h("p.waiting", {}, note || "Playing…")
    : h(
        "p.waiting",
        {},
        "The odds are back when the errors are mended. ",
        button("Show them", () => showTab("problems")),
      );
  const shown = track.ok && now && !note;
  return h(
    "section.odds",
    { "aria-label": "Odds", "aria-busy": playing },
    table(track),
    shown ? figures(now, before, () => showTab("improve")) : waiting,
    shown &&
      h(
        "p.source",
        {},
        playing ? "Playing again…" : `${counted(now.games, "game")} between bots`,
        !playing && now.stalled > 0 && h("b.worse", {}, ` · ${now.stalled} stalled`),
        !playing && before && odds.cause && ` · ▲▼ since: ${odds.cause}`,
      ),
  );
}

/** @param {Track} track */
function table(track) {
  const counts = numbered(track.tables, " players");
  const variants = orNone("Own rules", track.variants ?? []);
  return h(
    "div.table",
    {},
    select(state.players, counts, (players) => choose({ players }), { "aria-label": "Players" }),
    variants.length > 1 &&
      select(state.variant, variants, (variant) => choose({ variant }), { "aria-label": "Variant" }),
  );
}

/** @param {number | null | undefined} share */
export const points = (share) => Math.round(100 * (share ?? 0));

/** @param {number} now @param {number | null | undefined} before @param {boolean} [judged] Less is better. */
function change(now, before, judged = true) {
  if (before == null || now === before) return null;
  const kind = judged ? (now < before ? "better" : "worse") : "";
  return h("small.change", { class: kind }, `${now < before ? "▼" : "▲"}${Math.abs(now - before)}`);
}

/** @param {string} title @param {Children} content @param {string} help */
function figure(title, content, help) {
  return h("div.figure", { title: help }, h("h3", {}, title), h("div", {}, content));
}

/** @param {Odds} now @param {Odds | null} before @param {() => void} improve */
function figures(now, before, improve) {
  if (now.minutes.value == null) return h("p.waiting", {}, "No game came to an end.");
  const minutes = Math.round(now.minutes.value);
  const { value, low, high } = now.seat_gap;
  const judged = (/** @type {string} */ verdict) => h("span.verdict", { class: verdict.toLowerCase() }, verdict);
  const gap = [
    h("b.gap", {}, points(value)),
    change(points(value), before && points(before.seat_gap.value)),
    judged(now.verdict),
  ];
  const [uneven, procession] = ["uneven-vehicles", "procession"].map((fault) =>
    now.findings.some(({ code }) => code === fault),
  );
  const gapHelp = `Points of win rate between the best and the worst seat: ${points(low)} to ${points(high)}. Fair is ${points(now.fair_gap)} or less.`;
  const vehicles = now.vehicle_gap && points(now.vehicle_gap.value);
  return [
    figure("Wins by seat, %", seats(now, before), "Seat 1 begins. The line is a fair share."),
    figure("Seat gap", gap, gapHelp),
    figure(
      "Minutes",
      [h("b", {}, minutes), change(minutes, before?.minutes.value && Math.round(before.minutes.value), false)],
      "At a table.",
    ),
    now.sections.length > 0 &&
      figure(
        "Opener wins each stage, %",
        [openers(now, before), procession && judged("Procession")],
        "How often a stage goes to whoever rolls first in it.",
      ),
    vehicles != null &&
      figure(
        "Vehicle gap",
        [
          h("b", {}, vehicles),
          change(vehicles, before?.vehicle_gap && points(before.vehicle_gap.value)),
          uneven && judged("Uneven"),
        ],
        "Points of win rate between the best and the worst vehicle.",
      ),
    (now.verdict !== "Fair" || uneven || procession) && button("Mend…", improve, { icon: "rally_spanner" }),
  ];
}

/** @param {Odds} now @param {Odds | null} before */
function seats(now, before) {
  const top = Math.max(1.6 / now.seats.length, ...now.seats.map((seat) => seat.win_rate));
  const bars = now.seats.map(({ win_rate }, index) => {
    const style = { "--share": String(win_rate / top), "--colour": `var(--seat-${index + 1})` };
    const earlier = before && points(before.seats[index]?.win_rate);
    const label = `Seat ${index + 1} wins ${points(win_rate)}%`;
    return h(
      "li",
      { style, title: label, "aria-label": label },
      h("i"),
      h("span", {}, points(win_rate)),
      change(points(win_rate), earlier, false),
    );
  });
  return h("ol.seats", { style: { "--fair": String(1 / now.seats.length / top) } }, bars);
}

/** @param {Odds} now @param {Odds | null} before */
function openers(now, before) {
  const items = now.sections.map(({ name, opener_wins }, index) => {
    const earlier = before?.sections.find((section) => section.name === name);
    const share = points(opener_wins.value);
    const style = { "--colour": state.track?.drawing?.stages?.[index]?.colour };
    return h(
      "li",
      { title: name, style },
      h("i.number", {}, index + 1),
      h("b", {}, share),
      change(share, earlier && points(earlier.opener_wins.value)),
    );
  });
  return h("ol.openers", {}, items);
}
