import { h } from "../ui/dom.js";
import { absent, counted, number } from "../ui/format.js";
import { ring } from "../ui/ring.js";

/** @import { Rated, Standing, Table } from "api" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Column } from "../ui/table.js" */

/** @param {Pick<Rated, "feltiq" | "provisional">} player */
export function feltIQRing({ feltiq, provisional }, caption = "") {
  const span = 90; // three clear steps to either side of 100
  return feltiq === null
    ? ring({ share: null, text: absent, caption, label: "No FeltIQ before three nights" })
    : ring({
      share: 0.5 + (feltiq - 100) / span, text: number(feltiq) + (provisional ? "°" : ""), caption,
      label: `FeltIQ ${number(feltiq)}${provisional ? ", provisional" : ""}`,
    });
}

/** @param {Rated} player */
export function uncertainty(player) {
  return player.plus_minus === null ? absent : `±${number(player.plus_minus)}`;
}

/** @type {(name: (player: Rated) => Child) => Column<Rated>[]} */
export function playerColumns(name) {
  return [
    { label: "FeltIQ", style: "rank", cell: (player) => feltIQRing(player) },
    { label: "Player", style: "text", heads: true, cell: name },
    { label: "Margin", style: "number muted spare", cell: uncertainty },
    { label: "Nights", style: "number", cell: (player) => number(player.nights) },
  ];
}

/** @param {(row: Standing) => Child} [name] @param {(rank: number | null) => Child} [rank] @returns {Column<Standing>[]} */
export function standingColumns(name = (row) => row.name, rank = number) {
  return [
    { label: "Rank", style: "rank", cell: (row) => [rank(row.rank), movement(row.movement)] },
    { label: "Player", style: "text", heads: true, cell: name },
    { label: "Nights", style: "number spare", cell: (row) => number(row.nights) },
    { label: "Points", style: "number", cell: (row) => h("b", {}, number(row.points, 2)) },
  ];
}

/** @param {number | null} places */
function movement(places) {
  if (!places) return null;
  const [arrow, word, tone] = places > 0 ? ["▲", "up", "good"] : ["▼", "down", "bad"];
  const label = `${word} ${counted(Math.abs(places), "place")} since the night before`;
  return h("span", { class: `movement ${tone}`, role: "img", "aria-label": label, title: label }, arrow + Math.abs(places));
}

/** The rules behind the points, and what had to be assumed. @param {Table} standings */
export function standingRules({ rules, notes }) {
  return h("div", { class: "stack tight muted small" }, h("p", {}, rules.join(" ")),
    notes.map((note) => h("p", {}, note.message)));
}
