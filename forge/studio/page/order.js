/** What is to be printed, and how. */

import { h } from "./dom.js";
import { get, post } from "./server.js";
import { about, complain, setter, state, update } from "./store.js";
import { choose } from "./track.js";
import {
  button,
  checkbox,
  choice,
  field,
  fileButton,
  group,
  numbered,
  numberInput,
  orNone,
  section,
  select,
  spoken,
  textInput,
} from "./widgets.js";

/** @type {Record<string, string>} */
const WORDS = {
  en: "English",
  de: "Deutsch",
  it: "Italiano",
  long: "Two-sided, long edge",
  short: "Two-sided, short edge",
  fold: "Fold and glue",
  none: "No backs",
  tts: "Tabletop Simulator",
  gamecrafter: "The Game Crafter",
  mpc: "MakePlayingCards",
};
/** @type {[string, string][]} */
const KINDS = [
  ["kit", "Kit"],
  ["update", "Update"],
  ["export", "Export"],
];

const own = {
  track: "",
  kind: "kit",
  /** @type {Json | null} */
  offers: null,
  /** @type {Json} */
  order: { paper: "a4", lang: "en", theme: "classic", duplex: "long", copies: 1, back_offset: [0, 0], forms: {} },
  /** @type {string | null} A rally's stage: the odds are always those of the whole rally. */
  stage: null,
  /** @type {{earlier: string, name: string} | null} */
  since: null,
  to: "gamecrafter",
  online: "",
};
const set = setter(own);
const order = (/** @type {Json} */ changes) => set({ order: { ...own.order, ...changes } });

/** @param {string[]} keys @returns {[string, string][]} */
const worded = (keys) => keys.map((key) => [key, key.includes(".") ? key : (WORDS[key] ?? spoken(key))]);

/** The server's path, and what to ask there. @param {Track} track @returns {[string, Json]} */
export function request(track) {
  if (own.track !== track.track) {
    set({
      track: track.track,
      kind: "kit",
      offers: null,
      stage: null,
      since: null,
      order: { ...own.order, forms: {} },
    });
    get("print/offers", about()).then((offers) => set({ offers }), complain);
  }
  const stage = own.stage && track.sections?.includes(own.stage) ? own.stage : null;
  const { lang, theme } = own.order;
  const exported = { lang, theme, to: own.to, base_url: (own.to === "tts" && own.online) || null };
  const more =
    own.kind === "export" ? exported : { ...own.order, ...(own.kind === "update" && { earlier: own.since?.earlier }) };
  return [`print/${own.kind}`, { ...about(), section: stage ?? state.section, ...more }];
}

/** @param {Track} track */
export function orderPanel(track) {
  const { offers, kind } = own;
  return [
    choice("What to make", kind, KINDS, (kind) => set({ kind }), "tabs"),
    offers &&
      h(
        "div.content",
        {},
        kind === "update" && since(),
        kind === "export" && target(offers),
        section("The game", table(track), listed("Language", "lang", offers.languages)),
        kind !== "export" && [printer(offers), more(offers)],
      ),
  ];
}

/** @param {string} label @param {string} key @param {string[]} values */
function listed(label, key, values) {
  return field(
    label,
    select(own.order[key], worded(values), (value) => order({ [key]: value })),
  );
}

/** @param {string} label @param {string} key @param {string} [excludes] */
function flag(label, key, excludes) {
  return checkbox(label, Boolean(own.order[key]), (value) =>
    order({ [key]: value, ...(excludes && { [excludes]: false }) }),
  );
}

/** @param {Json} offers */
function target({ targets }) {
  const online = textInput(own.online, (online) => set({ online }), {
    type: "url",
    placeholder: "Only for playing online",
  });
  return section(
    "For someone else to make",
    field(
      "For",
      select(own.to, worded(targets), (to) => set({ to })),
    ),
    own.to === "tts" && field("Where you will put the images", online),
  );
}

function since() {
  const upload = (/** @type {File} */ file) =>
    post("print/earlier", {}, { file }).then(({ earlier }) => set({ since: { earlier, name: file.name } }), complain);
  return section(
    "Only what has changed",
    h("p", {}, "Since ", h("b", {}, own.since?.name ?? "the studio opened this track"), "."),
    fileButton("Since an earlier kit or track…", upload, { accept: ".pdf,.yaml,.yml,.json" }),
    own.since && button("Since it was opened", () => set({ since: null })),
  );
}

/** @param {Track} track */
function table({ game, tables, sections = [], variants = [] }) {
  const parts =
    game?.key === "rally"
      ? select(own.stage, orNone("All stages", sections), (stage) => set({ stage }))
      : select(state.section, orNone(sections[0], sections.slice(1)), (section) => update({ section }));
  return [
    field(
      "Players",
      select(state.players, numbered(tables), (players) => choose({ players })),
    ),
    sections.length > 1 && field(spoken(game?.section ?? ""), parts),
    variants.length > 0 &&
      field(
        "Variant",
        select(state.variant, orNone("None", variants), (variant) => choose({ variant })),
      ),
  ];
}

/** @param {Json} offers */
function printer({ papers, duplex }) {
  return section(
    "The printer",
    listed("Paper", "paper", papers),
    listed("Backs of cards", "duplex", duplex),
    flag("Booklets on both sides", "two_sided", "press"),
    flag("Low ink: line art on white", "low_ink"),
    flag("With a box to fold", "box"),
  );
}

/** @param {Json} offers */
function more({ forms, themes }) {
  const { copies, back_offset } = own.order;
  const shift = (/** @type {number} */ axis, /** @type {number} */ mm) =>
    order({ back_offset: back_offset.with(axis, mm) });
  const offsets = ["Right, mm", "Down, mm"].map((label, axis) =>
    field(
      label,
      numberInput(back_offset[axis], (mm) => shift(axis, mm), { step: 0.1, min: -10, max: 10 }),
    ),
  );
  const owns = Object.entries(forms).map(([name, { choices, default: usual }]) => {
    const take = (/** @type {string} */ value) => order({ forms: { ...own.order.forms, [name]: value } });
    return field(spoken(name), select(own.order.forms[name] ?? usual, worded(choices), take));
  });
  return h(
    "details.section",
    {},
    h("summary", {}, "More"),
    owns,
    themes.length > 1 && listed("Colours", "theme", themes),
    field(
      "Copies of the score sheets",
      numberInput(copies, (copies) => order({ copies }), { min: 1, max: 100 }),
    ),
    flag("One piece a page, with bleed", "press", "two_sided"),
    group("Shift the backs", h("div.row", {}, offsets)),
  );
}
