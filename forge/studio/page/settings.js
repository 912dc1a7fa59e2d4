/** What every track has: its name and logo, its board's size, and its rule options. */

import { h } from "./dom.js";
import { post } from "./server.js";
import { complain, state } from "./store.js";
import { edit } from "./track.js";
import {
  button,
  checkbox,
  field,
  fileButton,
  group,
  iconButton,
  numberInput,
  section,
  select,
  spoken,
  spokenOptions,
  textInput,
} from "./widgets.js";

/** The picture is copied to the track's side. @param {string} label @param {(picture: Uploaded) => unknown} take */
export function pictureButton(label, take) {
  const upload = (/** @type {File} */ file) =>
    post("picture", { track: state.track?.track }, { file }).then(take, complain);
  return fileButton(label, upload, { accept: ".png,.jpg,.jpeg,.svg" });
}

/** @param {Track} track */
export function nameAndLogo({ name, logo }) {
  return section(
    "Title",
    field(
      "Name",
      textInput(name, (name) => edit("set_name", { name })),
    ),
    group(
      "Logo, for the title and the box",
      logo
        ? h(
            "div.row",
            {},
            h("b", {}, logo),
            iconButton("bin", "Remove the logo", () => edit("set_logo")),
          )
        : pictureButton("Choose a logo", ({ image }) => edit("set_logo", { image })),
    ),
  );
}

/** @param {Track} track @param {{width: number, height: number}} size */
export function sizeSection(track, { width, height }) {
  const now = [Math.round(width), Math.round(height)];
  const sides = ["Width, mm", "Height, mm"].map((label, axis) =>
    field(
      label,
      numberInput(now[axis], (side) => edit("set_board", { size: now.with(axis, side) }), { min: 50, max: 3000 }),
    ),
  );
  const free = track.board
    ? button("Make it just large enough", () => edit("set_board"))
    : h("p.help", {}, "Just large enough for the pieces. Type a size to fix it.");
  return section("Size", h("div.row", {}, sides), free);
}

/** @param {Track} track */
export function rulesSection(track) {
  const options = (track.rules ?? []).map((option) => {
    const take = (/** @type {unknown} */ value) => edit("set_rule", { option: option.name, value });
    const [label, value] = [spoken(option.name), option.value];
    const control =
      typeof value === "boolean"
        ? checkbox(label, value, take)
        : field(
            label,
            typeof value === "string"
              ? select(value, spokenOptions(option.enum ?? []), take)
              : numberInput(value, take, { min: option.minimum, max: option.maximum }),
          );
    return h(
      "div.rule",
      { class: value === option.default ? "" : "changed" },
      control,
      h("p.help", {}, option.description),
    );
  });
  return h("details.section", {}, h("summary", {}, "Rule options"), options);
}

/** The card that shows what is selected on a map. With `left`, it lies on that side.
 * @param {{title: string, key: string, noun: string, left: boolean, close: () => void, remove: () => unknown}} card
 * @param {Children[]} content */
export function inspector({ title, key, noun, left, close, remove }, ...content) {
  const bin = iconButton("bin", `Delete this ${noun}`, remove);
  const head = h("header", {}, h("h2", {}, title), bin, iconButton("close", "Close", close));
  return h("section.inspector", { key, class: left ? "left" : "", "aria-label": "Selection" }, head, content);
}
