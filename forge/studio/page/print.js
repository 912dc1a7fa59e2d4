/** The Print page: the options, and the pages as they will come out. */

import { h } from "./dom.js";
import { leaves } from "./leaves.js";
import { get } from "./server.js";
import { about, complain, setter, state, update } from "./store.js";
import { choose } from "./track.js";
import {
  button,
  checkbox,
  choice,
  field,
  group,
  numberInput,
  section,
  select,
  spoken,
  spokenOptions,
} from "./widgets.js";
import { Work } from "./work.js";

/** @type {Record<string, string>} */
const WORDS = {
  a4: "A4",
  a3: "A3",
  a5: "A5",
  en: "English",
  de: "Deutsch",
  it: "Italiano",
  long: "Two-sided, long edge",
  short: "Two-sided, short edge",
  fold: "Fold and glue",
  none: "No backs",
};
/** @type {Record<string, {title: string, name: string, choices: string[]}>} */
const FORMS = {
  rally: { title: "Roadbook", name: "roadbook", choices: ["compact", "a5"] },
};

const own = {
  /** @type {Json | null} */
  offers: null,
  /** @type {Json} */
  order: { paper: "a4", lang: "en", theme: "classic", duplex: "long", copies: 1, back_offset: [0, 0], forms: {} },
  /** @type {string | null} A rally's stage: the odds are always those of the whole rally. */
  stage: null,
  /** @type {Printout | null} */
  printout: null,
  asked: "",
};
const set = setter(own);
const work = new Work();

/** @param {string[]} keys @returns {[string, string][]} */
const worded = (keys) => keys.map((key) => [key, WORDS[key] ?? spoken(key)]);
const order = (/** @type {Json} */ changes) => set({ order: { ...own.order, ...changes } });

/** The pages follow the options and the file by themselves. @param {Track} track */
async function print(track) {
  const stage = own.stage && track.sections?.includes(own.stage) ? own.stage : null;
  const values = { ...about(), section: stage ?? state.section, ...own.order };
  const asked = JSON.stringify([values, track.revision]);
  if (asked === own.asked) return;
  own.asked = asked;
  const printout = await work.run("print/kit", values);
  if (asked === own.asked) set({ printout: printout && { ...printout, track: track.track } });
}

/** @param {Track} track */
export function printPage(track) {
  if (!track.ok)
    return h(
      "p.empty",
      {},
      "A track with errors is not printed. ",
      button("Show them", () => update({ page: "draw" })),
    );
  if (!own.offers) {
    get("print/offers").then((offers) => set({ offers }), complain);
    return null;
  }
  print(track);
  const again = h(
    "p.empty",
    {},
    "Nothing was printed. ",
    button("Try again", () => set({ asked: "" })),
  );
  const printout = own.printout?.track === track.track ? own.printout : null;
  return h(
    "div.print",
    {},
    h("aside.panel", {}, h("div.content", {}, options(track, own.offers))),
    h("div.desk", { "aria-busy": work.running }, work.view(), printout ? leaves(printout) : !work.running && again),
  );
}

/** @param {Track} track @param {Json} offers */
function options(track, offers) {
  const { paper, lang, theme, low_ink, duplex, copies, press, back_offset, forms } = own.order;
  const form = FORMS[track.game?.key ?? ""];
  const offsets = ["Right, mm", "Down, mm"].map((label, axis) =>
    field(
      label,
      numberInput(back_offset[axis], (mm) => order({ back_offset: back_offset.with(axis, mm) }), {
        step: 0.1,
        min: -10,
        max: 10,
      }),
    ),
  );
  return [
    section(
      "The game",
      table(track),
      field(
        "Language",
        select(lang, worded(offers.languages), (lang) => order({ lang })),
      ),
    ),
    section(
      "The printer",
      group(
        "Paper",
        choice("Paper", paper, worded(offers.papers), (paper) => order({ paper })),
      ),
      field(
        "Backs of cards",
        select(duplex, worded(offers.duplex), (duplex) => order({ duplex })),
      ),
      checkbox("Low ink: line art on white", Boolean(low_ink), (low_ink) => order({ low_ink })),
    ),
    h(
      "details.section",
      {},
      h("summary", {}, "More"),
      form &&
        group(
          form.title,
          choice(form.title, forms[form.name] ?? form.choices[0], worded(form.choices), (value) =>
            order({ forms: { [form.name]: value } }),
          ),
        ),
      offers.themes.length > 1 &&
        field(
          "Colours",
          select(theme, spokenOptions(offers.themes), (theme) => order({ theme })),
        ),
      field(
        "Copies of the score sheets",
        numberInput(copies, (copies) => order({ copies }), { min: 1, max: 100 }),
      ),
      checkbox("One piece a page, with bleed", Boolean(press), (press) => order({ press })),
      group("Shift the backs", h("div.row", {}, offsets)),
    ),
  ];
}

/** @param {Track} track */
function table({ game, sections = [], variants = [] }) {
  /** @type {(first: string, names: string[]) => [string | null, string][]} */
  const orNone = (first, names) => [
    [null, first],
    ...names.map((name) => /** @type {[string, string]} */ ([name, name])),
  ];
  const parts =
    game?.key === "rally"
      ? select(own.stage, orNone("All stages", sections), (stage) => set({ stage }))
      : select(state.section, orNone(sections[0], sections.slice(1)), (section) => update({ section }));
  return [
    field(
      "Players",
      numberInput(state.players, (players) => choose({ players }), { min: 2, max: 8 }),
    ),
    sections.length > 1 && field(spoken(game?.section ?? ""), parts),
    variants.length > 0 &&
      field(
        "Variant",
        select(state.variant, orNone("None", variants), (variant) => choose({ variant })),
      ),
  ];
}
