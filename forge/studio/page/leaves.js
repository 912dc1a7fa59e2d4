/** A printout: its files, a page at a time, and their downloads. */

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { address } from "./server.js";
import { setter } from "./store.js";
import { button, counted, iconButton, select } from "./widgets.js";

const own = { file: "", page: 1 };
/** @type {(by: number) => void} */
let turn = () => {};
const set = setter(own);

/** @param {string} file */
const shortName = (file) => file.slice(file.indexOf("/") + 1);
/** The two print jobs hold all the others. @param {PrintedFile} found */
const isJob = ({ file }) => /\/(kit|update)-(paper|card)\.pdf$/.test(file);

/** @param {Printout} printout */
export function leaves({ printout, files: unsorted, problems, notes = [] }) {
  const files = unsorted.toSorted((a, b) => Number(isJob(b)) - Number(isJob(a)));
  const shown =
    files.find(({ file }) => file === own.file) ?? files.find(({ file }) => /\.(pdf|png|jpg)$/.test(file)) ?? files[0];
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
    shown.pages ? pages(printout, shown) : other(printout, shown, files),
  ];
}

/** An export has a file for each picture, so its files are what is leafed through.
 * @param {string} printout @param {PrintedFile} shown @param {PrintedFile[]} files */
function other(printout, shown, files) {
  const { file, bytes } = shown;
  turn = (by) => set({ file: files[files.indexOf(shown) + by]?.file ?? file });
  const picture = h("img", { src: address("print/download", { printout, file }), alt: shortName(file) });
  const face = /\.(png|jpg)$/.test(file)
    ? picture
    : h("p.empty", {}, `${shortName(file)}, ${Math.ceil(bytes / 1000)} kB`);
  return leaf(face, `File ${files.indexOf(shown) + 1} of ${files.length}`);
}

/** @param {Children} face @param {Children} caption */
function leaf(face, caption) {
  return h(
    "div.leaf",
    {},
    iconButton("left", "Previous page", () => turn(-1)),
    h("figure", {}, face, h("figcaption", {}, caption)),
    iconButton("right", "Next page", () => turn(1)),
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
  turn = (by) => {
    set({ page: Math.max(Math.min(page + by, pages), 1) });
    requestAnimationFrame(() =>
      document.querySelector(".thumbs [aria-pressed=true]")?.scrollIntoView({ inline: "nearest" }),
    );
  };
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
  const face = h("img", { src: src(page, 1600), alt: `Page ${page} of ${shortName(file)}` });
  const large = h("a", { href: src(page, 2400), target: "_blank" }, "Enlarge");
  return [leaf(face, [`Page ${page} of ${pages} · `, large]), h("div.thumbs", { key: file }, thumbs)];
}
