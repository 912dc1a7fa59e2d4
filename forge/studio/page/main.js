/** The studio. The address holds the open track and page, so a reload and the Back button both work. */

import { h, render } from "./dom.js";
import { loadIcons } from "./icons.js";
import { keyHelp, listenForKeys } from "./keys.js";
import { opening } from "./opening.js";
import { PAGES } from "./pages.js";
import { notices, topBar } from "./shell.js";
import { complain, onUpdate, state, update } from "./store.js";
import { open } from "./track.js";

const root = /** @type {HTMLElement} */ (document.getElementById("studio"));

function show() {
  const { track, page } = state;
  document.title = track ? `${track.name} · forge studio` : "forge studio";
  const content = track ? PAGES[page].view(track) : opening();
  render(root, [topBar(), h("main", { key: track && page }, content), notices(), keyHelp()]);
}

function keepAddress() {
  const { track, page } = state;
  const wanted = track ? `?${new URLSearchParams({ track: track.track, page })}` : "";
  if (wanted === location.search) return;
  history[location.search.includes("token=") ? "replaceState" : "pushState"](null, "", wanted || "/");
}

async function followAddress() {
  const query = new URLSearchParams(location.search);
  const page = query.get("page") ?? "";
  state.page = Object.hasOwn(PAGES, page) ? page : "draw";
  await open(query.get("track"));
}

await Promise.all([loadIcons().catch(complain), followAddress()]);
onUpdate(show);
onUpdate(keepAddress);
addEventListener("popstate", followAddress);
listenForKeys();
update();
