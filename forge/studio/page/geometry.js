/** Points are [x, y] in millimetres on the table, with y down. */

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {Point} a @param {Point} b @param {number} [times] @returns {Point} */
export const plus = (a, b, times = 1) => [a[0] + b[0] * times, a[1] + b[1] * times];

/** @param {Point} a @param {Point} b @param {number} share @returns {Point} */
export const between = (a, b, share) => plus(a, plus(b, a, -1), share);

/** A track's own position, with y north. @param {Frame} frame @param {Point} point @returns {Point} */
export const inUnits = ({ scale, x, y }, point) => [(point[0] - x) / scale, (y - point[1]) / scale];

/** @param {Frame} frame @param {Point} pos @returns {Point} */
export const onTable = ({ scale, x, y }, pos) => [x + pos[0] * scale, y - pos[1] * scale];

/** @param {Point[]} points */
export const linePath = (points) => (points.length ? `M${points.join("L")}` : "");

/** With a round cap, each point is a disc. @param {Point[]} points */
export const dotsPath = (points) => points.map((point) => `M${point}h0`).join("");

/** @param {Point[]} points @returns {Box} */
export function boxAround(points, margin = 0) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** @template {{at: Point}} T @param {Iterable<T>} things @param {Point} point @param {number} reach */
export function nearest(things, point, reach) {
  let found = null;
  for (const thing of things) {
    const away = distance(thing.at, point);
    if (away <= reach) [found, reach] = [thing, away];
  }
  return found;
}

/** The nearest point of a line, how far off it is, and after which corner it lies. */
export function onLine(/** @type {Point[]} */ line, /** @type {Point} */ point) {
  let best = { at: line[0], away: Infinity, along: 0 };
  for (let index = 1; index < line.length; index++) {
    const [a, b] = [line[index - 1], line[index]];
    const dot = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1]);
    const share = Math.min(1, Math.max(0, dot / (distance(a, b) ** 2 || 1)));
    const at = between(a, b, share);
    if (distance(at, point) < best.away) best = { at, away: distance(at, point), along: index - 1 + share };
  }
  return best;
}

/** @param {Point[]} line */
export function lengthOf(line) {
  return line.slice(1).reduce((sum, point, index) => sum + distance(point, line[index]), 0);
}

/** The points that part a line into equal steps. @param {Point[]} line @param {number} steps */
export function evenlyAlong(line, steps) {
  const step = lengthOf(line) / steps;
  /** @type {Point[]} */
  const found = [];
  for (let index = 1, passed = 0; index < line.length; index++) {
    const length = distance(line[index - 1], line[index]);
    while (found.length < steps - 1 && step * (found.length + 1) < passed + length) {
      found.push(between(line[index - 1], line[index], (step * (found.length + 1) - passed) / length));
    }
    passed += length;
  }
  return found;
}

/** A centripetal Catmull-Rom spline, as forge will draw the road once it is dropped. @param {Point[]} knots */
export function curveThrough(knots, samples = 12) {
  if (knots.length < 3) return knots;
  const last = knots.length - 1;
  const padded = [between(knots[0], knots[1], -1), ...knots, between(knots[last], knots[last - 1], -1)];
  const pieces = knots.slice(1).flatMap((_, index) => {
    const four = padded.slice(index, index + 4);
    const times = [0];
    for (const n of [1, 2, 3]) times.push(times[n - 1] + Math.sqrt(distance(four[n - 1], four[n]) || 1e-6));
    return Array.from({ length: samples }, (_, sample) => {
      const time = times[1] + ((times[2] - times[1]) * sample) / samples;
      /** @type {(a: Point, b: Point, from: number, to: number) => Point} */
      const mixed = (a, b, from, to) => between(a, b, (time - times[from]) / (times[to] - times[from]));
      const [a, b, c] = [0, 1, 2].map((n) => mixed(four[n], four[n + 1], n, n + 1));
      return mixed(mixed(a, b, 0, 2), mixed(b, c, 1, 3), 1, 2);
    });
  });
  return [...pieces, knots[last]];
}
