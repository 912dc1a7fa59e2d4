/** The decks and the vehicles, each in a table. */

import { h } from "../dom.js";
import { odds, points } from "../odds.js";
import { state } from "../store.js";
import { edit } from "../track.js";
import {
  button,
  choice,
  counted,
  iconButton,
  numberInput,
  select,
  spoken,
  spokenOptions,
  textInput,
} from "../widgets.js";
import { drawing, set, smash } from "./state.js";

/** @type {[string, string][]} */
const DECKS = [
  ["pitstop_deck", "Pit-stop cards"],
  ["breakdown_deck", "Breakdowns"],
  ["vehicles", "Vehicles"],
];

export const rows = () => drawing().decks[smash.deck];
export const selectedRow = () => rows().find(({ id }) => id === smash.card) ?? rows()[0];

/** @param {DeckRow} row @param {string} field */
export const changing =
  ({ id }, field) =>
  (/** @type {string | number} */ value) =>
    edit("set_card", { deck: smash.deck, card: id, field, value });

/** @param {DeckRow} row @param {string} field @param {Props} [props] */
function figure(row, field, props) {
  const value = /** @type {number} */ (Reflect.get(row, field));
  return numberInput(value, changing(row, field), {
    min: 0,
    "aria-label": `${spoken(field)} of ${row.title}`,
    ...props,
  });
}

/** Each effect with its amount. A row with errors has only its text. @param {DeckRow} row */
function effects(row) {
  const { acts, title, id } = row;
  if (!acts) return textInput(row.effect, changing(row, "effect"), { "aria-label": `Effect of ${title}` });
  const { amounts, most_effects, [/** @type {"pitstop_deck"} */ (smash.deck)]: known } = drawing().offers;
  const take = (/** @type {Act[]} */ acts) => edit("set_acts", { deck: smash.deck, card: id, acts });
  const usual = (/** @type {string} */ effect) => /** @type {Act} */ ([effect, amounts[effect] ?? 0]);
  const spare = known.filter((effect) => acts.every(([own]) => own !== effect));
  return acts.map(([effect, amount], index) =>
    h(
      "div.act",
      {},
      select(effect, spokenOptions([effect, ...spare]), (other) => take(acts.with(index, usual(other))), {
        "aria-label": `Effect ${index + 1} of ${title}`,
      }),
      effect in amounts
        ? numberInput(amount, (amount) => take(acts.with(index, [effect, amount])), {
            min: 0,
            "aria-label": `Amount ${index + 1} of ${title}`,
          })
        : h("span"),
      index
        ? iconButton("close", `Take effect ${index + 1} off ${title}`, () => take(acts.toSpliced(index, 1)))
        : iconButton(
            "plus",
            `Join another effect to ${title}`,
            () => take([...acts, usual(spare.includes("lose_boost") ? "lose_boost" : spare[0])]),
            { disabled: acts.length >= most_effects },
          ),
    ),
  );
}

/** What the bots' games say of it. @param {DeckRow} row */
function worth({ id }) {
  const vehicles = smash.deck === "vehicles";
  const found = (vehicles ? odds.now?.vehicles : odds.now?.cards)?.find((row) => row.id === id);
  const { value, low, high } = (vehicles ? found?.win_rate : found?.worth) ?? {};
  if (value == null || smash.deck === "breakdown_deck" || (vehicles && state.variant)) return null;
  const text = vehicles ? `${points(value)}%` : `${value > 0 ? "+" : ""}${(100 * value).toFixed(1)}`;
  return h("span", { title: `Between ${points(low)} and ${points(high)}` }, text);
}

/** @returns {[string, (row: DeckRow) => Children, string?][]} */
function columns() {
  /** @type {[string, (row: DeckRow) => Children]} */
  const name = ["Name", (row) => textInput(row.title, changing(row, "name"), { "aria-label": `Name of ${row.title}` })];
  if (smash.deck === "vehicles") {
    return [
      name,
      ["Armour", (row) => figure(row, "armour", { min: 1 })],
      ["Boosts at start", (row) => figure(row, "start_boosts")],
      ["Count", (row) => figure(row, "count", { max: 1 })],
      ["Wins", worth, "In the bots' games"],
    ];
  }
  const help = "Points of win rate that drawing one gives, in the bots' games";
  return [
    name,
    ["Count", (row) => figure(row, "count")],
    ["What it does", effects],
    [smash.deck === "pitstop_deck" ? "Worth" : "", worth, help],
  ];
}

export function deckTable() {
  const add = async () => {
    set({ card: (await edit("add_card", { deck: smash.deck }))?.made ?? smash.card });
    requestAnimationFrame(() =>
      /** @type {HTMLInputElement | null} */ (document.querySelector("tr[aria-current=true] input"))?.select(),
    );
    requestAnimationFrame(() => document.querySelector("tr[aria-current=true]")?.scrollIntoView());
  };
  const [shown, noun] = [columns(), smash.deck === "vehicles" ? "vehicle" : "card"];
  const lines = rows().map((row) => {
    const pick = () => set({ card: row.id });
    const props = { "aria-current": row === selectedRow(), class: row.count ? "" : "out", onclick: pick };
    return h(
      "tr",
      { key: row.id, ...props, onfocusin: pick },
      shown.map(([, cell]) => h("td", {}, cell(row))),
    );
  });
  return h(
    "div.decks",
    {},
    h(
      "header.row",
      {},
      choice("Deck", smash.deck, DECKS, (deck) => set({ deck, card: null })),
      h(
        "span.help",
        {},
        counted(
          rows().reduce((sum, { count }) => sum + count, 0),
          noun,
        ),
      ),
      button(`New ${noun}`, add, { icon: "plus" }),
    ),
    h(
      "div.scroll",
      { key: smash.deck },
      h(
        "table",
        {},
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            shown.map(([title, , help]) => h("th", { title: help }, title)),
          ),
        ),
        h("tbody", {}, lines),
      ),
    ),
  );
}
