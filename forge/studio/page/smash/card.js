/** The selected card as it is printed, and what the table has no room for. */

import { Art } from "../art.js";
import { h } from "../dom.js";
import { pictureButton } from "../settings.js";
import { edit } from "../track.js";
import { button, field, numberInput, select, spokenOptions, textInput } from "../widgets.js";
import { changing, selectedRow } from "./decks.js";
import { drawing, smash } from "./state.js";

const CARD_MM = { width: 63, height: 88 };
const art = new Art("", 900, 0);

/** @param {Track} track */
export function cardPanel(track) {
  const row = selectedRow();
  if (!row) return h("p.help", {}, "This deck is empty.");
  art.name = `${smash.deck} ${row.id}`;
  const picture = art.view({ track, key: row.sound ? art.name + track.revision : null, ...CARD_MM });
  const trouble = row.sound ? art.trouble : row.count ? "It has errors: see Problems." : "It is out of the game.";
  const { pictures } = drawing().offers;
  return [
    trouble
      ? h("p.here.error", {}, trouble)
      : h(
          "svg.printed",
          { viewBox: "0 0 63 88", role: "img", "aria-label": `${row.title}, as it is printed` },
          picture,
        ),
    h(
      "div.pairs",
      { key: art.name },
      smash.deck === "vehicles" ? abilities(row) : timing(row),
      keyword(row, "Picture", "icon", smash.deck === "vehicles" ? pictures.vehicles : pictures.cards, "The usual"),
    ),
    field(
      "Its own words",
      textInput(row.text, changing(row, "text"), {
        key: art.name,
        rows: 2,
        placeholder: "Left empty, they follow from what it does",
      }),
    ),
    pictureButton("A picture of my own", ({ image }) => changing(row, "image")(image)),
    origin(row),
  ];
}

/** @param {DeckRow} row @param {string} label @param {string} key @param {string[]} known @param {string} [none] */
function keyword(row, label, key, known, none) {
  const value = Reflect.get(row, key) ?? "";
  const options = spokenOptions([...new Set([...known, value])].filter(Boolean));
  return field(label, select(value, none ? [["", none], ...options] : options, changing(row, key)));
}

/** @param {DeckRow} row */
function timing(row) {
  const { types, targets } = drawing().offers;
  return [
    row.times && [keyword(row, "Played", "when", row.times), keyword(row, "Type", "type", types)],
    row.fired && keyword(row, "Targets", "targets", targets),
    row.finds && keyword(row, "Finds", "finds", types),
  ];
}

/** @param {DeckRow} row */
function abilities(row) {
  const { offers, decks } = drawing();
  const cards = decks.pitstop_deck.filter(({ acts }) => acts && acts[0][0] in offers.amounts);
  const favour = (/** @type {string} */ card) => edit("set_favourite", { vehicle: row.id, card });
  /** @type {[string, string][]} */
  const titles = cards.map(({ id, title }) => [id, title]);
  return [
    keyword(row, "Starts with a card of", "start_card", offers.pitstop_deck, "None"),
    keyword(row, "Ignores the breakdown", "ignores", offers.breakdown_deck, "None"),
    field("Its favourite card", select(row.card ?? "", [["", "None"], ...titles], favour)),
    row.card && field("…has the amount", numberInput(row.amount, changing(row, "amount"), { min: 0 })),
  ];
}

/** @param {DeckRow} row */
function origin({ id, sources }) {
  const from = sources.findLast(Boolean)?.replace(/^standard$/, "the standard set");
  const drop = () => edit("drop_card", { deck: smash.deck, card: id });
  if (!from) return button("Delete it", drop, { icon: "bin", class: "danger" });
  if (sources.at(-1))
    return h(
      "p.help",
      {},
      `It comes from ${from}, which stays as it is: your changes go into the track. A count of 0 takes it out.`,
    );
  return [
    h("p.help", {}, `The track changes what ${from} says of it.`),
    button("Drop these changes", drop, { icon: "undo" }),
  ];
}
