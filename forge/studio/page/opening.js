/** The opening page: the tracks that there are, and ways to make one. */

import { h } from "./dom.js";
import { address, get } from "./server.js";
import { complain, notify, onUpdate, setter, state } from "./store.js";
import { open } from "./track.js";
import {
  button,
  checkbox,
  choice,
  field,
  fileButton,
  iconButton,
  select,
  spoken,
  spokenOptions,
  textInput,
} from "./widgets.js";
import { Work } from "./work.js";

const own = {
  /** @type {Shelf | null} */
  shelf: null,
  asked: false,
  game: "rally",
  name: "",
  landscape: "desert",
  /** @type {Record<string, string>} */
  sizes: {},
  seed: "",
  mend: true,
  stages: "",
};
const set = setter(own);
const work = new Work(true);

onUpdate(() => state.track && (own.asked = false));

export function opening() {
  if (!own.asked) get("tracks").then((shelf) => set({ shelf }), complain);
  own.asked = true;
  const { shelf } = own;
  if (!shelf) return null;
  return h(
    "div.opening",
    { ondragover: () => false, ondrop: dropped },
    h(
      "div.shelves",
      {},
      h("h1", {}, "Draw a race. See its odds. Play it. Print it."),
      shelf.own.length > 0 && tracks("Your tracks", `In ${shelf.folder}`, shelf.own),
      tracks("Bundled tracks", "Open one and look around. Your first edit makes a copy.", shelf.bundled),
    ),
    h("aside.makers", {}, work.view(), h("fieldset", { disabled: work.running }, generator(shelf), otherWays())),
  );
}

/** @param {string} title @param {string} help @param {Listed[]} listed */
function tracks(title, help, listed) {
  return h(
    "section",
    { "aria-label": title },
    h("h2", {}, title),
    h("p.help", {}, help),
    h("ul", {}, listed.map(cover)),
  );
}

/** @param {Listed} listed */
function cover({ track, name, game }) {
  const hide = (/** @type {Event} */ event) => /** @type {HTMLElement} */ (event.target).classList.add("missing");
  const src = address("art", { track, name: "cover", pixels: 640 });
  const face = [
    h("span.picture", {}, game && h("img", { src, alt: "", loading: "lazy", onerror: hide })),
    h("b", {}, name),
    h("small", {}, `${game ?? "Has errors"} · ${track}`),
  ];
  return h(
    "li.cover",
    { key: track },
    button(face, () => ((state.page = "draw"), open(track)), { "aria-label": `Open ${name}` }),
    iconButton("copy", `Copy ${name}`, () => make("copy", { track, name: own.name || `My ${name}`.slice(0, 60) })),
  );
}

/** @param {Shelf} shelf */
function generator(shelf) {
  const game = shelf.games.find(({ key }) => key === own.game) ?? shelf.games[0];
  const numbers = { type: "number", min: 0, placeholder: "any" };
  const sizes = Object.entries(game.sizes).map(([name, help]) => {
    const take = (/** @type {string} */ text) => set({ sizes: { ...own.sizes, [name]: text } });
    return field(spoken(name), textInput(own.sizes[name] ?? "", take, numbers), help);
  });
  const games = shelf.games.map(({ key, title }) => /** @type {[string, string]} */ ([key, title]));
  const landscapes = select(own.landscape, spokenOptions(shelf.landscapes), (landscape) => set({ landscape }));
  const seed = textInput(own.seed, (seed) => set({ seed }), numbers);
  const name = textInput(own.name, (name) => set({ name }), { placeholder: untitled(), maxlength: 60 });
  return h(
    "section.maker",
    {},
    h("h2", {}, "Make a new one"),
    choice("Game", game.key, games, (game) => set({ game, sizes: {} })),
    field("Name", name),
    game.key === "rally" && field("Landscape", landscapes),
    h("div.row", {}, sizes, field("Seed", seed, "The same seed gives the same track.")),
    game.key === "rally" && checkbox("Mend it, so that the seats are fair", own.mend, (mend) => set({ mend })),
    button("Generate", generate, { class: "primary", icon: "smash_die" }),
  );
}

function untitled() {
  return own.game === "rally" ? "My Rally" : "My Track";
}

function generate() {
  const given = Object.entries(own.sizes).filter(([, text]) => text);
  return make("generate", {
    game: own.game,
    name: own.name || untitled(),
    seed: own.seed ? Number(own.seed) : Math.floor(Math.random() * 1e6),
    sizes: Object.fromEntries(given.map(([name, text]) => [name, Number(text)])),
    landscape: own.game === "rally" ? own.landscape : null,
    mend: own.mend,
  });
}

function otherWays() {
  return [
    h(
      "section.maker",
      {},
      h("h2", {}, "From a real place"),
      h("p.help", {}, "A GPX, KML, KMZ, GeoJSON or GraphML file of up to 20 MB becomes a rally. You can drop it here."),
      h(
        "div.row",
        {},
        textInput(own.stages, (stages) => set({ stages }), {
          type: "number",
          min: 1,
          placeholder: "Stages: any",
          "aria-label": "Stages to import",
        }),
        fileButton("Import a file", imported),
      ),
    ),
    h(
      "section.maker",
      {},
      h("h2", {}, "By hand"),
      h("p.help", {}, "Three places and three roads, to draw on from or to trace a map over."),
      button("Start a sketch", () => make("sketch", { name: own.name || "My Rally" }), { icon: "pencil" }),
    ),
  ];
}

/** @param {File} file */
const imported = (file) => make("import", { mend: own.mend, stages: own.stages || null }, file);

/** @param {DragEvent} event */
function dropped(event) {
  event.preventDefault();
  const file = event.dataTransfer?.files[0];
  if (file) imported(file);
}

/** @param {string} way @param {Json} values @param {File} [file] */
async function make(way, values, file) {
  const made = await work.run(way, values, file);
  if (!made) return;
  state.page = "draw";
  await open(made.track);
  if (made.remarks?.length) notify(made.remarks.join("\n"), { lasting: true });
}
