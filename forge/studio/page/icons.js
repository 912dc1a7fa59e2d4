/** The kits' own icons, and a few more in the same stroke on the same square of 24. */

import { h } from "./dom.js";
import { get } from "./server.js";

/** @type {Record<string, {stroke?: string, fill?: string}>} */
const ICONS = {
  select: { stroke: "M6 3.5v15l4.2-3.9 2.8 6 2.7-1.3-2.8-5.8h5.6z" },
  place: { stroke: "M12 4a8 8 0 1 0 .01 0M12 8.5v7M8.5 12h7" },
  road: { stroke: "M5 16.5a2.5 2.5 0 1 0 .01 0M19 2.5a2.5 2.5 0 1 0 .01 0M7.5 18.5c9-1 0-12 9-13" },
  route: { stroke: "M5 21v-5a4 4 0 0 1 4-4h5a3 3 0 0 0 3-3V3M13 6.5 17 3l4 3.5" },
  step: { stroke: "M4 12h16M14 6l6 6-6 6" },
  undo: { stroke: "M8.5 4 4 8.5 8.5 13M4 8.5h10a5.5 5.5 0 0 1 0 11H9" },
  redo: { stroke: "M15.5 4 20 8.5 15.5 13M20 8.5H10a5.5 5.5 0 0 0 0 11h5" },
  plus: { stroke: "M12 5v14M5 12h14" },
  minus: { stroke: "M5 12h14" },
  fit: { stroke: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5" },
  close: { stroke: "M6 6l12 12M18 6 6 18" },
  bin: { stroke: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13M10 11v5M14 11v5" },
  tick: { stroke: "M5 12.5l4.5 4.5L19 7.5" },
  left: { stroke: "M14.5 5l-7 7 7 7" },
  right: { stroke: "M9.5 5l7 7-7 7" },
  download: { stroke: "M12 4v11M7 10.5l5 5 5-5M5 20h14" },
  upload: { stroke: "M12 16V5M7 9.5l5-5 5 5M5 20h14" },
  copy: { stroke: "M9 9h11v11H9zM5 15H4V4h11v1" },
  pencil: { stroke: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5" },
  print: { stroke: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z" },
  hint: { stroke: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 5.5 0 0 1 12 0c0 3.5-3.5 4.5-3.5 6.5z" },
  keys: { stroke: "M3 6h18v12H3zM7 10h.01M10.3 10h.01M13.7 10h.01M17 10h.01M8 14.3h8" },
};

export async function loadIcons() {
  Object.assign(ICONS, await get("icons"));
}

/** Its paths, about the point 12, 12. @param {string} name */
export function iconPaths(name) {
  const { stroke, fill } = ICONS[name] ?? {};
  return [stroke && h("path.icon-line", { d: stroke }), fill && h("path.icon-area", { d: fill })];
}

/** @param {string} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, iconPaths(name));
}
