import { fill, h, svg } from "./dom.js";
import { number } from "./format.js";
import { table } from "./table.js";

/** @import { Column } from "./table.js" */

/**
 * @template Point
 * @typedef {object} Chart
 * @property {string} label what it shows
 * @property {Point[]} points at least one
 * @property {{label: string, name: (point: Point) => string, at?: (point: Point) => number}} x evenly spaced without at
 * @property {{name: string, value: (point: Point) => number}[]} series up to four; the first stands out. NaN is no value
 * @property {number} baseline
 * @property {(value: number) => string} format
 */

/**
 * A line chart that reads out the point under the pointer, with the same as a table.
 * Positions are percentages, so it fits any width with its text at full size.
 * @template Point
 * @param {Chart<Point>} chart
 */
export function lineChart({ label, points, x, series, baseline, format }) {
  const { ticks, decimals, yOf } = verticalScale([baseline, ...series.flatMap(({ value }) => points.map(value))].filter(isFinite));
  const along = points.map((point, i) => x.at?.(point) ?? i);
  const [from, to] = [Math.min(...along), Math.max(...along)];
  const xs = along.map((at) => (to > from ? (100 * (at - from)) / (to - from) : 50));
  const paths = series.map(({ value }) => points.map((point, i) => (isNaN(value(point)) ? "" : `${xs[i]},${yOf(value(point))}`)).join(" "));

  const cursor = svg("g", {});
  const readout = h("p", { class: "readout" });
  /** @param {number} i */
  function read(i) {
    const point = points[i];
    if (point === undefined) return;
    const left = `${xs[i]}%`;
    fill(cursor, i < points.length - 1 && svg("line", { class: "cursor", x1: left, x2: left, y2: "100%" }),
      series[0] && svg("circle", { cx: left, cy: `${yOf(series[0].value(point))}%`, r: 4.5 }));
    fill(readout, h("span", {}, x.name(point)), series.map(({ name, value }, n) => h("span", {},
      series.length > 1 && svg("svg", { "aria-hidden": "true" }, svg("path", { class: `series series-${n}`, d: "M0 4h22" })),
      `${name} `, h("b", {}, format(value(point))))));
  }
  /** @param {PointerEvent} event */
  function follow({ clientX }) {
    const { left, width } = plot.getBoundingClientRect();
    const distances = xs.map((at) => Math.abs(left + (at * width) / 100 - clientX));
    read(distances.indexOf(Math.min(...distances)));
  }
  const readLast = () => read(points.length - 1);

  const plot = svg("svg", { class: "plot", role: "img", "aria-label": label, onpointermove: follow, onpointerleave: readLast },
    ticks.map((tick) => [
      tick !== baseline && level(yOf(tick)),
      svg("text", { x: -8, y: `${yOf(tick)}%`, dy: 4, "text-anchor": "end" }, number(tick, decimals)),
    ]),
    level(yOf(baseline), "baseline"),
    svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("polygon", { class: "area", points: `${xs[0]},${yOf(baseline)} ${paths[0]} ${xs.at(-1)},${yOf(baseline)}` }),
      paths.map((path, n) => svg("polyline", { class: `series series-${n}`, points: path })).reverse()),
    points.map((point, i) => (i === 0 || i === points.length - 1) &&
      svg("text", { x: `${xs[i]}%`, y: "100%", dy: 18, "text-anchor": i ? "end" : "start" }, x.name(point))),
    cursor);
  readLast();

  /** @type {Column<Point>[]} */
  const columns = series.map(({ name, value }) => ({ label: name, style: "number", cell: (point) => format(value(point)) }));
  return h("figure", {}, readout, plot,
    h("details", {}, h("summary", {}, "Show as a table"),
      table(label, points.toReversed(), [{ label: x.label, style: "nowrap", cell: x.name }, ...columns], { shown: 12 })));
}

/** @type {(y: number, name?: string) => SVGElement} */
function level(y, name) {
  return svg("line", { class: name, x2: "100%", y1: `${y}%`, y2: `${y}%` });
}

/** Round ticks that enclose the values, and each value's percentage from the top. @param {number[]} values */
function verticalScale(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max(most - least, 1) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const steps = Math.max(Math.ceil(most / step) - first, 1);
  return {
    ticks: Array.from({ length: steps + 1 }, (_, i) => (first + i) * step),
    decimals: step < 1 ? 1 : 0,
    /** @param {number} value */
    yOf: (value) => 100 - (100 * (value / step - first)) / steps,
  };
}
