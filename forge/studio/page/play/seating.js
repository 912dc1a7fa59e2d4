/** Before a game: who sits where. */

import { h } from "../dom.js";
import { setter, state } from "../store.js";
import { button, checkbox, choice, field, group, numbered, orNone, seatBadge, select, spoken } from "../widgets.js";
import { begin, game } from "./game.js";
import { wrongTurnList } from "./panel.js";

const own = {
  /** @type {Record<number, string | null>} What was chosen for each seat. */
  seats: { 0: null },
  players: 3,
  navigate: true,
  /** @type {string | null} */
  section: null,
  /** @type {string | null} */
  variant: null,
};
const set = setter(own);

/** @param {Track} track */
export function seating({ game: kind, tables, sections = [], variants = [] }) {
  if (!kind) return null;
  const known = (/** @type {string | null} */ name, /** @type {string[]} */ all) =>
    name && all.includes(name) ? name : null;
  const bots = Array.from({ length: own.players }, (_, seat) =>
    own.seats[seat] === null ? null : (known(own.seats[seat], kind.bots) ?? kind.usual_bot),
  );
  const [section, variant] = [known(own.section ?? state.section, sections), known(own.variant, variants)];
  /** @type {[string | null, string][]} */
  const sitters = [
    [null, "A person at this screen"],
    ...kind.bots.map((bot) => /** @type {[string, string]} */ ([bot, `The ${bot} bot`])),
  ];
  const seats = bots.map((bot, seat) =>
    h(
      "div.row",
      {},
      seatBadge(seat + 1),
      select(bot, sitters, (bot) => set({ seats: { ...own.seats, [seat]: bot } }), {
        "aria-label": `Seat ${seat + 1}`,
      }),
    ),
  );
  const isRally = kind.key === "rally";
  const parts = isRally ? orNone("All stages", sections) : orNone(sections[0], sections.slice(1));
  const start = () =>
    begin({
      players: own.players,
      variant,
      section,
      bots,
      navigate: own.navigate,
      seed: Math.floor(Math.random() * 1e9),
      history: [],
    });
  return [
    h("h2", {}, "Who plays?"),
    group(
      "Players",
      choice("Players", own.players, numbered(tables), (players) => set({ players })),
    ),
    group("Seats, in the order of play", seats),
    sections.length > 1 &&
      field(
        spoken(kind.section),
        select(section === sections[0] && !isRally ? null : section, parts, (section) =>
          set({ section: section ?? "" }),
        ),
      ),
    variants.length > 0 &&
      field(
        "Variant",
        select(variant, orNone("None", variants), (variant) => set({ variant })),
      ),
    isRally && checkbox("Find the way with the roadbook", own.navigate, (navigate) => set({ navigate })),
    button("Start the race", start, { class: "primary", icon: "smash_flag", disabled: Boolean(game.waiting) }),
    game.waiting && h("p.help", { role: "status" }, `${game.waiting}…`),
    wrongTurnList(),
  ];
}

/** The circuit to show while the seats are chosen. */
export const chosenSection = () => own.section ?? state.section;
