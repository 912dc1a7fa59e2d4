/** Buttons and fields. Each has a name that a screen reader can say, and works from the keyboard. */

import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @param {Children} label @param {() => unknown} run @param {Props} [props] */
export function button(label, run, { icon: picture, ...props } = {}) {
  return h("button", { type: "button", onclick: () => void run(), ...props }, picture && icon(picture), label);
}

/** @param {string} picture @param {string} label @param {() => unknown} run @param {Props} [props] */
export function iconButton(picture, label, run, props = {}) {
  return button(null, run, { icon: picture, class: "bare", title: label, "aria-label": label, ...props });
}

/** @param {string} label @param {Children} control @param {string} [help] */
export function field(label, control, help) {
  return h("label.field", { title: help }, h("span", {}, label), control);
}

/** It is taken on Enter, or on leaving it. @param {string} value @param {(text: string) => unknown} take */
export function textInput(value, take, /** @type {Props} */ props = {}) {
  const box = (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target);
  return h(props.rows ? "textarea" : "input", {
    value,
    autocomplete: "off",
    oninput: (/** @type {Event} */ event) => void box(event).toggleAttribute("data-typing", true),
    onchange: async (/** @type {Event} */ event) => {
      const input = box(event);
      if (!input.reportValidity()) return;
      const typed = input.value;
      await take(typed);
      if (input.value === typed) input.removeAttribute("data-typing");
    },
    ...props,
  });
}

/** @param {number | null | undefined} value @param {(value: number) => unknown} take @param {Props} [props] */
export function numberInput(value, take, props = {}) {
  return textInput(String(value ?? ""), (text) => take(Number(text)), { type: "number", required: true, ...props });
}

/** @template T @param {T} value @param {[T, string][]} options @param {(value: T) => unknown} take */
export function select(value, options, take, /** @type {Props} */ props = {}) {
  const onchange = (/** @type {Event} */ event) =>
    void take(options[/** @type {HTMLSelectElement} */ (event.target).selectedIndex][0]);
  const items = options.map(([own, label]) => h("option", { value: String(own ?? "") }, label));
  return h("select", { value: String(value ?? ""), onchange, ...props }, items);
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} take @param {Props} [props] */
export function checkbox(label, checked, take, props = {}) {
  return h("label.check", props, h("input", { type: "checkbox", checked, onchange: () => void take(!checked) }), label);
}

/** One of a few, side by side. An option is its value, its face, and its name if the face is a picture. */
/** @template T @param {string} label @param {T} value @param {[T, Children, string?][]} options @param {(value: T) => unknown} take */
export function choice(label, value, options, take, kind = "segments") {
  const buttons = options.map(([own, face, name]) =>
    button(face, () => take(own), { "aria-pressed": own === value, title: name, "aria-label": name }),
  );
  return h(`div.${kind}`, { role: "group", "aria-label": label }, buttons);
}

/** @param {string} label @param {Children[]} content */
export function group(label, ...content) {
  return h("div.field", {}, h("span", {}, label), content);
}

/** @param {string} title @param {Children[]} content */
export function section(title, ...content) {
  return h("section.section", { key: title }, h("h3", {}, title), content);
}

/** @param {Children} label @param {(file: File) => unknown} take @param {Props} [props] */
export function fileButton(label, take, { accept, ...props } = {}) {
  const ask = () => {
    const input = Object.assign(document.createElement("input"), { type: "file", accept: accept ?? "" });
    input.onchange = () => input.files?.[0] && take(input.files[0]);
    input.click();
  };
  return button(label, ask, { icon: "upload", ...props });
}

/** A key as people say it: "off_piste" is "Off piste". @param {string} key */
export function spoken(key) {
  return key.charAt(0).toUpperCase() + key.slice(1).replaceAll("_", " ");
}

/** @param {readonly string[]} keys @returns {[string, string][]} */
export function spokenOptions(keys) {
  return keys.map((key) => [key, spoken(key)]);
}

/** @param {number[]} numbers @returns {[number, string][]} */
export function numbered(numbers, unit = "") {
  return numbers.map((number) => [number, `${number}${unit}`]);
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Options with one for "none of them" in front. @param {string} first @param {string[]} names @returns {[string | null, string][]} */
export function orNone(first, names) {
  return [[null, first], ...names.map((name) => /** @type {[string, string]} */ ([name, name]))];
}

/** @param {number} seat From 1. */
export function seatBadge(seat) {
  return h(`i.number.seat.seat-${seat}`, {}, seat);
}
