/** A view is a function that returns elements. Rendering changes only what differs, so focus and scrolling stay. */

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked"]);

/** @type {WeakMap<Node, View>} */
const shown = new WeakMap();

/**
 * `tag` may carry classes: "div.row.wide". Text is always text.
 * @param {string} tag @param {Props} [props] @param {Children[]} children @returns {View}
 */
export function h(tag, props = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  if (classes.length) props = { ...props, class: [...classes, props.class].filter(Boolean).join(" ") };
  return { tag: name, props, children: flat(children) };
}

/** What is left out keeps its place, so that those after it keep their elements. @returns {Child[]} */
function flat(/** @type {Children} */ children) {
  if (Array.isArray(children)) return children.flatMap(flat);
  if (children == null || typeof children === "boolean") return [""];
  return [typeof children === "number" ? String(children) : children];
}

/** @param {Element} parent @param {Children} children */
export function render(parent, children) {
  const wanted = flat(children);
  wanted.forEach((child, index) => {
    const old = parent.childNodes[index];
    const node = patched(parent, old, child);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/** @param {Element} parent @param {ChildNode | undefined} old @param {Child} child @returns {Node} */
function patched(parent, old, child) {
  if (child instanceof Node) return child;
  if (typeof child === "string") {
    if (!(old instanceof Text)) return new Text(child);
    if (old.data !== child) old.data = child;
    return old;
  }
  const before = old && shown.get(old);
  if (old && before === child) return old;
  const kept = before?.tag === child.tag && before.props.key === child.props.key ? before : null;
  const element = /** @type {HTMLElement} */ (kept ? old : created(parent, child.tag));
  render(element, child.children);
  for (const name of Object.keys({ ...kept?.props, ...child.props })) {
    set(element, name, child.props[name], kept?.props[name]);
  }
  shown.set(element, child);
  return element;
}

/** @param {Element} parent @param {string} tag */
function created(parent, tag) {
  const drawn = tag === "svg" || parent.namespaceURI === SVG;
  return drawn ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/** @param {HTMLElement} element @param {string} name @param {any} value @param {any} before */
function set(element, name, value, before) {
  if (PROPERTIES.has(name)) {
    // What is being typed stays, unless the value under it has changed.
    if (value !== before || !element.matches("[data-typing]:focus")) Reflect.set(element, name, value ?? "");
  } else if (value === before || name === "key") return;
  else if (name === "onfocusin") {
    // This one event has no property of its own.
    element.removeEventListener("focusin", before);
    element.addEventListener("focusin", value);
  } else if (name.startsWith("on")) Reflect.set(element, name, value ?? null);
  else if (name === "style") {
    for (const key of Object.keys({ ...before, ...value })) element.style.setProperty(key, value?.[key] ?? null);
  } else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
}

/**
 * A function that is not run again while its arguments stay the same objects.
 * @template {unknown[]} A @template R @param {(...values: A) => R} make @returns {(...values: A) => R}
 */
export function remembered(make) {
  /** @type {{values: A, made: R} | undefined} */
  let last;
  return (...values) => {
    if (!last || values.some((value, index) => value !== last?.values[index])) last = { values, made: make(...values) };
    return last.made;
  };
}
