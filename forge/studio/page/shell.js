/** What is around every page: the top bar, and notices. */

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { showKeys } from "./keys.js";
import { PAGES } from "./pages.js";
import { dismiss, dismissLasting, state, update } from "./store.js";
import { open, redo, undo } from "./track.js";
import { button, iconButton } from "./widgets.js";

export function topBar() {
  const { track } = state;
  const mark = [
    h("img", { src: "icon.svg", alt: "" }),
    h("b", {}, "forge"),
    h("span", {}, track ? "Tracks" : "studio"),
  ];
  return h(
    "header.top",
    {},
    button(mark, () => open(null), { class: "mark", "aria-label": "All tracks" }),
    track && h("div.title", {}, h("h1", {}, track.name), saved(track)),
    track && pageTabs(),
    track &&
      h(
        "div.history",
        {},
        state.page !== "play" &&
          iconButton("undo", track.undo ? `Undo: ${track.undo}` : "Undo", undo, { disabled: !track.undo }),
        state.page !== "play" &&
          iconButton("redo", track.redo ? `Redo: ${track.redo}` : "Redo", redo, { disabled: !track.redo }),
        iconButton("keys", "Keys", showKeys),
      ),
  );
}

/** @param {Track} track */
function saved(track) {
  if (state.cutOff) return h("span.saved", {}, "Cut off");
  if (track.bundled) return h("span.saved", {}, "Bundled. Your first edit makes a copy");
  return h("span.saved", {}, !state.saving && icon("tick"), `${state.saving ? "Saving" : "Saved in"} ${track.track}`);
}

function pageTabs() {
  const tabs = Object.entries(PAGES).map(([page, { title, icon }]) =>
    button(title, () => (dismissLasting(), update({ page })), {
      icon,
      "aria-current": page === state.page ? "page" : null,
    }),
  );
  return h("nav.pages", { "aria-label": "Pages" }, tabs);
}

export function notices() {
  const cutOff = h(
    "div.notice.trouble",
    { role: "alert" },
    h(
      "p",
      {},
      h("b", {}, "Cut off from forge. "),
      "Every saved edit is in your file. Run ",
      h("code", {}, "forge studio"),
      " again, and open the new address.",
    ),
  );
  return h("div.notices", { "aria-live": "polite" }, state.cutOff && cutOff, state.notices.map(notice));
}

/** @param {Notice} shown */
function notice(shown) {
  const { text, kind, action } = shown;
  const act = () => (dismiss(shown), action?.run());
  return h(
    `div.notice.${kind}`,
    { key: text },
    h("p", {}, text),
    action && button(action.label, act),
    iconButton("close", "Close", () => dismiss(shown)),
  );
}
