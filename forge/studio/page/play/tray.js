/** Below the board: what has just happened, and what the player may do about it. */

import { h } from "../dom.js";
import { button, seatBadge, select } from "../widgets.js";
import {
  askForHint,
  choose,
  game,
  isHinted,
  leave,
  LETTERS,
  openOffers,
  ready,
  record,
  set,
  takeBack,
  uncover,
} from "./game.js";
import { kept } from "./kept.js";
import { cardPicture, lastTurns, paragraph } from "./panel.js";
import { scene, setScene, skip } from "./scene.js";

/** @type {[number, string][]} */
const SPEEDS = [
  [0.5, "Slow moves"],
  [1, "Normal moves"],
  [3, "Fast moves"],
  [Infinity, "No animation"],
];
/** The pips of each face, as places in a square of nine. */
const PIPS = ["", "4", "08", "048", "0268", "02468", "023568"];

/** @param {number} face */
function die(face) {
  const pips = [...(PIPS[face] ?? "")]
    .map(Number)
    .map((at) => h("circle", { cx: 6 + 6 * (at % 3), cy: 6 + 6 * Math.floor(at / 3), r: 2.1 }));
  return h(
    "svg.die",
    { viewBox: "0 0 24 24", role: "img", "aria-label": `A ${face}` },
    face in PIPS ? pips : h("text", { x: 12, y: 17 }, face),
  );
}

/** The turn that is being played, over the board. @param {Told} told */
export function narration(told) {
  const [beats] = lastTurns(1);
  if (!beats) return null;
  const [roll, card] = [beats.findLast(({ dice }) => dice), beats.findLast(({ art }) => art)];
  return [
    h(
      "div.narration",
      { role: "status" },
      h("div.dice", { key: roll && scene.beats.indexOf(roll) }, roll?.dice?.map(die)),
      paragraph(beats, told),
    ),
    scene.running && card?.art && h("img.played", { key: card.art, src: cardPicture(card.art), alt: "" }),
  ];
}

/** @param {Told} told */
export function tray(told) {
  return h(
    "section.tray",
    { "aria-label": "Your move", "aria-busy": !ready() },
    h("div.asking", {}, asking(told)),
    h(
      "div.held",
      {},
      hand(told).map((card) => held(card, told)),
    ),
    h(
      "footer.row",
      {},
      button("Hint", askForHint, {
        icon: "hint",
        disabled: !ready() || !told.offers.length,
        title: "What the tactical bot would do (H)",
      }),
      button("Take back", takeBack, { icon: "undo", disabled: !game.saved?.history.length }),
      select(scene.speed, SPEEDS, (speed) => setScene({ speed }), { "aria-label": "Speed" }),
      button("New game", () => (told.ending || confirm("Give up this game?")) && leave()),
    ),
  );
}

/** @param {Told} told */
function asking(told) {
  if (scene.running) return [h("h2", {}, "The race goes on…"), h("div.offers", {}, button("Skip ahead", skip))];
  if (told.ending || !told.seat) return ending(told);
  const { name } = told.seats[told.seat - 1];
  if (told.covered) {
    const show = button(`I am ${name}: show my cards`, uncover, { class: "primary" });
    return [h("h2", {}, seatBadge(told.seat), ` Pass the screen to ${name}.`), h("div.offers", {}, show)];
  }
  const offers = openOffers().map((offer, index) =>
    button([h("kbd", {}, LETTERS[index]), offer.label], () => choose(offer), {
      class: isHinted(offer) ? "hinted" : "",
    }),
  );
  const cards = told.offers.some(({ card }) => card) && !told.offers.some(({ card }) => card && card === game.card);
  const advice = `${game.card ? "That card cannot be played now. " : ""}Click a bright card to use it.`;
  return [
    h("h2", {}, seatBadge(told.seat), ` ${told.question}`),
    h("div.offers", { role: "group", "aria-label": "Choices" }, offers, cards && ready() && h("p.help", {}, advice)),
  ];
}

/** @param {Told} told */
function ending({ ending, winners }) {
  const made = kept().recorded;
  return [
    h("h2.ending", {}, winners.map(seatBadge), ` ${ending}`),
    h(
      "div.offers",
      {},
      made
        ? h("p.good", {}, `It is the game “${made.game}” in ${made.file}, marked as played on screen.`)
        : winners.length > 0 && button("Add it to the results", record, { class: "primary" }),
    ),
  ];
}

/** @type {HeldCard[]} */
let lastHand = [];

/** While the others move, a lone player keeps seeing the old hand. @param {Told} told */
function hand({ cards }) {
  const alone = game.saved?.bots.filter((bot) => !bot).length === 1;
  if (ready()) lastHand = cards;
  return ready() || (alone && game.saved?.history.length) ? lastHand : [];
}

/** A click picks it up, so that it can be read before it is played. @param {HeldCard} card @param {Told} told */
function held({ id, art, name, count }, { offers }) {
  const usable = ready() && offers.some(({ card }) => card === id);
  const face = [h("img", { src: cardPicture(art), alt: name }), count > 1 && h("i.count", {}, `×${count}`)];
  return button(face, () => set({ card: game.card === id ? null : id }), {
    key: id,
    class: usable ? "usable" : "",
    "aria-pressed": game.card === id,
  });
}

/** The card that is picked up, large enough to read. @param {Told} told */
export function pickedUp({ cards }) {
  const card = ready() && cards.find(({ id }) => id === game.card);
  return card && h("img.played", { key: card.art, src: cardPicture(card.art), alt: card.name });
}
