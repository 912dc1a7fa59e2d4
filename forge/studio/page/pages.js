/** The pages of an open track, in the order of the top bar. */

import { drawKey, drawPage } from "./draw.js";
import { leafKey } from "./leaves.js";
import { playKey, playPage } from "./play/page.js";
import { printPage } from "./print.js";

/** @type {Record<string, {title: string, icon: string, view: (track: Track) => Children, key: (event: KeyboardEvent) => boolean}>} */
export const PAGES = {
  draw: { title: "Draw", icon: "pencil", view: drawPage, key: drawKey },
  play: { title: "Play", icon: "smash_die", view: playPage, key: playKey },
  print: { title: "Print", icon: "print", view: printPage, key: leafKey },
};
