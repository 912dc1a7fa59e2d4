/** The pages of an open track, in the order of the top bar. */

import { drawPage } from "./draw.js";
import { printPage } from "./print.js";

/** @type {Record<string, {title: string, icon: string, view: (track: Track) => Children}>} */
export const PAGES = {
  draw: { title: "Draw", icon: "pencil", view: drawPage },
  print: { title: "Print", icon: "print", view: printPage },
};
