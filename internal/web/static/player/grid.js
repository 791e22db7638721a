import { card, switcher } from "../ui/blocks.js";
import { fill, h } from "../ui/dom.js";
import { absent, counted, number, percent, signed } from "../ui/format.js";

/** @import { GridCell, GridResult } from "api" */
/** @typedef {{name: string, value: (cell: GridCell) => number | null, format: (value: number | null) => string}} Measure */

const side = 13;

/** @type {[Measure, ...Measure[]]} */
const measures = [
  { name: "Played, %", value: (cell) => cell.vpip, format: number },
  { name: "Raised, %", value: (cell) => cell.pfr, format: number },
  { name: "Won, bb", value: (cell) => (cell.hands ? cell.net_bb : null), format: brief },
];

/** Fits a cell on a phone. @param {number | null} value */
function brief(value) {
  return value !== null && Math.abs(value) >= 999.5 ? `${signed(value / 1000)}k` : signed(value);
}

/**
 * The 169 starting hands. Each shows its figure, and is shaded by it.
 * @param {GridResult} grid
 * @param {import("./statistics.js").Link} link
 */
export function handGrid({ cells }, link) {
  const detail = h("p", { class: "muted small detail", role: "status" }, "Touch a hand, or move with the arrow keys.");
  /** @param {GridCell} cell */
  const tell = (cell) => fill(detail, describe(cell), cell.hands > 0 && [" ", link(`See every ${cell.hand}`, { cards: cell.hand })]);
  const squares = cells.map((cell, i) => h("td", {
    tabindex: i === 0 ? 0 : -1,
    title: describe(cell),
    onfocus() {
      squares.forEach((square, n) => (square.tabIndex = n === i ? 0 : -1));
      tell(cell);
    },
    /** @param {KeyboardEvent} event */
    onkeydown(event) {
      const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side, ArrowDown: side }[event.key];
      if (!step) return;
      event.preventDefault();
      squares[i + step]?.focus();
    },
  }));

  /** @param {Measure} measure */
  function paint({ value, format }) {
    const largest = Math.max(1, ...cells.map((cell) => Math.abs(value(cell) ?? 0)));
    cells.forEach((cell, i) => {
      const [square, figure] = [squares[i], value(cell)];
      if (!square) return;
      square.className = figure !== null && figure < 0 ? "loss" : "";
      square.style.setProperty("--shade", String(Math.abs(figure ?? 0) / largest));
      fill(square, h("b", {}, cell.hand), " ", format(figure));
    });
  }

  paint(measures[0]);
  return card({ title: "Starting hands", about: `Suited hands are above the diagonal. A dash (${absent}) means no chance yet.` },
    switcher("What the grid shows", measures, { name: (measure) => measure.name, chosen: measures[0], choose: paint }),
    h("table", { class: "hand-grid", role: "grid", "aria-label": "Starting hands" },
      h("tbody", {}, Array.from({ length: side }, (_, row) => h("tr", {}, squares.slice(row * side, (row + 1) * side))))),
    detail);
}

/** @param {GridCell} cell */
function describe({ hand, hands, vpip, pfr, net_bb: won }) {
  return hands === 0 ? `${hand}: never dealt.`
    : `${hand}: dealt ${counted(hands, "time")}, played ${percent(vpip)}, raised ${percent(pfr)}, won ${signed(won, 1)} bb.`;
}
