import { h } from "./dom.js";
import { number } from "./format.js";

/** @import { Child } from "./dom.js" */

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} label
 * @property {(row: Row) => Child} cell
 * @property {string} [style] classes for its cells, such as "number"
 * @property {boolean} [hidden] it is left out
 * @property {boolean} [heads] its cell names the row
 */

/**
 * A table that shows its first rows, and the others on request.
 * @template Row
 * @param {string} label
 * @param {Row[]} rows
 * @param {Column<Row>[]} allColumns
 * @param {{shown: number}} [extent] how many rows to show; pass the same one again to keep it across a redraw
 */
export function table(label, rows, allColumns, extent = { shown: 25 }) {
  const columns = allColumns.filter(({ hidden }) => !hidden);
  const step = 200;
  /** @param {Row} row */
  const line = (row) => h("tr", {}, columns.map(({ cell, style, heads }) =>
    h(heads ? "th" : "td", { class: style, scope: heads && "row" }, cell(row))));
  const body = h("tbody", {}, rows.slice(0, extent.shown).map(line));
  const more = h("button", { type: "button", class: "link more", onclick: showMore });

  function offerMore() {
    const left = rows.length - extent.shown;
    more.hidden = left <= 0;
    more.textContent = left > step ? `Show ${step} more of ${number(left)}` : `Show all ${number(rows.length)}`;
  }
  function showMore() {
    const added = rows.slice(extent.shown, extent.shown + step).map(line);
    extent.shown += step;
    body.append(...added);
    added[0]?.setAttribute("tabindex", "-1");
    added[0]?.focus();
    offerMore();
  }

  offerMore();
  return h("div", {},
    h("div", { class: "scroller", role: "group", "aria-label": label, tabindex: 0 },
      h("table", { "aria-label": label },
        h("thead", {}, h("tr", {}, columns.map((column) => h("th", { scope: "col", class: column.style }, column.label)))),
        body)),
    more);
}

/** A row of labelled figures. @param {[label: string, value: string][]} pairs */
export function figures(pairs) {
  return h("dl", { class: "figures" }, pairs.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value))));
}
