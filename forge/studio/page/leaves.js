/** A printout: its files, a page at a time, and their downloads. */

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { address } from "./server.js";
import { setter } from "./store.js";
import { button, counted, iconButton, select } from "./widgets.js";

const own = { file: "", page: 1, pages: 0 };
const set = setter(own);

/** @param {string} file */
const shortName = (file) => file.slice(file.indexOf("/") + 1);
/** The two print jobs hold all the others. @param {PrintedFile} found */
const isJob = ({ file }) => /\/(kit|update)-(paper|card)\.pdf$/.test(file);

/** @param {Printout} printout */
export function leaves({ printout, files: unsorted, problems, notes = [] }) {
  const files = unsorted.toSorted((a, b) => Number(isJob(b)) - Number(isJob(a)));
  const shown = files.find(({ file }) => file === own.file) ?? files[0];
  const link = (/** @type {string | null} */ file, /** @type {Children} */ label, kind = "") =>
    h(
      "a.button",
      { href: address("print/download", { printout, file }), download: "", class: kind },
      icon("download"),
      label,
    );
  const said = h(
    "div.said",
    {},
    problems.map(({ severity, message, hint }) => h(`p.here.${severity}`, {}, message, " ", h("em", {}, hint))),
    notes.map((note) => h("p.here", {}, note)),
  );
  if (!shown) return said;
  const names = files.map(
    ({ file, pages }) =>
      /** @type {[string, string]} */ ([file, `${shortName(file)}${pages ? ` · ${counted(pages, "page")}` : ""}`]),
  );
  return [
    h(
      "header.row",
      {},
      select(shown.file, names, (file) => set({ file, page: 1 }), { "aria-label": "File" }),
      link(shown.file, "Download this file"),
      link(null, "Download all", "primary"),
    ),
    said,
    shown.pages ? pages(printout, shown) : other(printout, shown),
  ];
}

/** @param {string} printout @param {PrintedFile} shown */
function other(printout, { file, bytes }) {
  const picture = h("img", { src: address("print/download", { printout, file }), alt: shortName(file) });
  return h(
    "div.leaf",
    {},
    /\.(png|jpg)$/.test(file) ? picture : h("p.empty", {}, `${shortName(file)}, ${Math.ceil(bytes / 1000)} kB`),
  );
}

/** @param {number} by */
function turn(by) {
  set({ page: Math.max(Math.min(own.page + by, own.pages), 1) });
  requestAnimationFrame(() =>
    document.querySelector(".thumbs [aria-pressed=true]")?.scrollIntoView({ inline: "nearest" }),
  );
}

/** Whether the key did something. @param {KeyboardEvent} event */
export function leafKey({ key, altKey }) {
  const by = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }[key];
  if (by && !altKey) turn(by);
  return Boolean(by) && !altKey;
}

/** @param {string} printout @param {PrintedFile} shown */
function pages(printout, { file, pages }) {
  const page = Math.min(own.page, pages);
  Object.assign(own, { page, pages });
  const src = (/** @type {number} */ page, /** @type {number} */ pixels) =>
    address("print/page", { printout, file, page, pixels });
  const thumbs = Array.from({ length: pages }, (_, index) =>
    button(
      h("img", { loading: "lazy", src: src(index + 1, 160), alt: `Page ${index + 1}` }),
      () => set({ page: index + 1 }),
      {
        "aria-pressed": index + 1 === page,
        tabindex: -1,
      },
    ),
  );
  return [
    h(
      "div.leaf",
      {},
      iconButton("left", "Previous page", () => turn(-1)),
      h(
        "figure",
        {},
        h("img", { src: src(page, 1600), alt: `Page ${page} of ${shortName(file)}` }),
        h("figcaption", {}, `Page ${page} of ${pages}`),
      ),
      iconButton("right", "Next page", () => turn(1)),
    ),
    h("div.thumbs", { key: file }, thumbs),
  ];
}
