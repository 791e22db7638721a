import { card } from "../ui/blocks.js";
import { h } from "../ui/dom.js";
import { counted, day, number } from "../ui/format.js";
import { table } from "../ui/table.js";
import { handsLink } from "./filters.js";
import { replayLink } from "./hand.js";
import { positionName } from "./terms.js";

/** @import { Spot } from "api" */
/** @import { Api } from "../ui/api.js" */
/** @typedef {NonNullable<import("api").SpotGrid>} SpotGrid */

const ranks = "AKQJT98765432";

/** The API's letters. @type {Record<string, string>} */
const actions = { R: "raise", C: "call", F: "fold" };

/**
 * One kind of mistake, with its hands. The grids of the first are open.
 * @type {(api: Api, track: import("api").Track, spot: Spot, index: number) => HTMLElement}
 */
export function spotCard(api, track, spot, index) {
  return card({ title: spot.title, about: spot.explanation },
    h("p", {}, spot.what, " ", h("b", {}, `That cost ${number(spot.loss, 1)} bb, or ${number(spot.loss_per_100, 2)} bb/100.`)),
    table(`Mistakes: ${spot.title}`, spot.hands, [
      { label: "Hand", heads: true, cell: (hand) => replayLink(api, hand, hand.cards) },
      { label: "Played", style: "nowrap wide-only", cell: (hand) => day(hand.played_at) },
      { label: "Better", cell: (hand) => hand.better },
      { label: "To call, bb", style: "number", cell: (hand) => number(hand.to_call, 1) },
      { label: "Cost, bb", style: "number", cell: (hand) => number(hand.loss, 2) },
    ]),
    h("p", {}, handsLink("See all mistakes of this kind", track,
      { spot: spot.spot, position: spot.position, action: spot.action, reason: spot.reason, sort: "-loss" })),
    spot.grid && h("details", { open: index === 0 }, h("summary", {}, "The sound range, and yours"), grids(spot.grid)));
}

/** @param {SpotGrid} grid */
function grids({ sound, played, mistakes, stack, pot, to_call: toCall, opponent, all_in: allIn }) {
  const against = opponent ? ` against ${positionName(opponent)}` : "";
  const legend = { raise: allIn ? "All-in" : "Raise", call: "Call or check", fold: "Fold", faulted: "Your mistakes" };
  return h("div", { class: "stack tight" },
    h("p", { class: "row small legend" }, Object.entries(legend).map(([style, name]) => h("span", {}, h("i", { class: style }), name))),
    h("div", { class: "columns" },
      range("Sound", sound, "close", {},
        `For one typical hand${against}: ${number(stack)} bb deep, ${number(toCall, 1)} to call, ${number(pot, 1)} in the pot. `
        + `Pale hands are close: folding and playing on are both fine.${allIn ? " A smaller raise may suit more hands." : ""}`),
      range("Yours", played, "not every time", mistakes,
        "What you did most. Pale hands you played more than one way, and blank ones never came up.")));
}

/** @type {(title: string, rows: string[], pale: string, mistakes: Record<string, number>, caption: string) => HTMLElement} */
function range(title, rows, pale, mistakes, caption) {
  /** @type {(letter: string, row: number, column: number) => HTMLElement} */
  function square(letter, row, column) {
    const hand = `${ranks[Math.min(row, column)]}${ranks[Math.max(row, column)]}${row < column ? "s" : row > column ? "o" : ""}`;
    const [done, mixed, faults] = [actions[letter.toUpperCase()], letter !== letter.toUpperCase(), mistakes[hand]];
    const label = [`${hand}: ${done ?? "never came up"}`, mixed && pale, faults && counted(faults, "mistake")].filter(Boolean).join(", ");
    const styles = [done ?? "unseen", mixed && "pale", faults && "faulted"];
    return h("td", { class: styles.filter(Boolean).join(" "), title: label, "aria-label": label }, hand);
  }
  return h("div", { class: "stack tight" },
    h("h3", {}, title),
    h("table", { class: "range", "aria-label": `${title}, by starting hand` },
      h("tbody", {}, rows.map((letters, row) => h("tr", {}, [...letters].map((letter, column) => square(letter, row, column)))))),
    h("p", { class: "muted small" }, caption));
}
