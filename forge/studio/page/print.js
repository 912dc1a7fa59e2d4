/** The Print page: the pages as they will come out, which follow the options and the file by themselves. */

import { h } from "./dom.js";
import { leaves } from "./leaves.js";
import { orderPanel, request } from "./order.js";
import { setter, update } from "./store.js";
import { button } from "./widgets.js";
import { Work } from "./work.js";

const own = {
  /** @type {Printout | null} */
  printout: null,
  asked: "",
};
const set = setter(own);
const work = new Work();

/** @param {Track} track */
async function print(track) {
  const [path, values] = request(track);
  const asked = JSON.stringify([path, values, track.revision]);
  if (asked === own.asked) return;
  own.asked = asked;
  const printout = await work.run(path, values);
  if (asked === own.asked) set({ printout: printout && { ...printout, track: track.track } });
}

/** @param {Track} track */
export function printPage(track) {
  if (!track.ok)
    return h(
      "p.empty",
      {},
      "A track with errors is not printed. ",
      button("Show them", () => update({ page: "draw" })),
    );
  print(track);
  const again = h(
    "p.empty",
    { role: "alert" },
    work.trouble || "Nothing was printed.",
    " ",
    button("Try again", () => set({ asked: "" })),
  );
  const printout = own.printout?.track === track.track ? own.printout : null;
  return h(
    "div.print",
    {},
    h("aside.panel", {}, orderPanel(track)),
    h("div.desk", { "aria-busy": work.running }, work.view(), printout ? leaves(printout) : !work.running && again),
  );
}
