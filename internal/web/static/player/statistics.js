import { card, empty, errorNotice } from "../ui/blocks.js";
import { lineChart } from "../ui/chart.js";
import { fill, h } from "../ui/dom.js";
import { field, select } from "../ui/form.js";
import { absent, counted, number, signed } from "../ui/format.js";
import { Region } from "../ui/region.js";
import { table } from "../ui/table.js";
import { currentFilters, filterPanel, handsLink } from "./filters.js";
import { handGrid } from "./grid.js";
import { between, groupings, isWinRate, statistic, statisticNames } from "./terms.js";
import { trackQuery } from "./tracks.js";

/** @import { CurveResult, GridResult, TableGroup, TableResult, Track } from "api" */
/** @import { Column } from "../ui/table.js" */
/** @import { Filters } from "./filters.js" */
/** @typedef {keyof typeof groupings} Grouping */
/** @typedef {(text: string, more: Record<string, string>) => HTMLElement} Link to the hands that pass the view's filters, and more */

/** @type {import("./tracks.js").TrackView} */
export async function statisticsOf(api, track) {
  const shown = await filtered(api, track).catch(errorNotice);
  return [filterPanel(api, track, "statistics"), shown];
}

/** @type {import("./tracks.js").TrackView} */
async function filtered(api, track) {
  const query = { ...trackQuery(track), ...currentFilters() };
  /** @type {[CurveResult, TableResult, GridResult]} */
  const [curve, byPosition, grid] = await Promise.all([
    api.get("/stats/curve", query), api.get("/stats", { ...query, group_by: "position" }), api.get("/stats/grid", query),
  ]);
  if (byPosition.hands === 0) return empty("No hand matches", "Remove a filter to see more.");
  /** @type {Link} */
  const link = (text, more) => handsLink(text, track, { ...currentFilters(), ...more });
  const unit = track.mode === "cash" ? "In big blinds, after rake." : "Chips in big blinds, not prize money.";
  return [
    winnings(curve, `${counted(byPosition.hands, "hand")}. ${unit}`),
    split(track, byPosition, (by) => api.get("/stats", { ...query, group_by: by }), link),
    h("div", { class: "columns" }, grid.hands > 0 && handGrid(grid, link), allStatistics(byPosition, link)),
  ];
}

/** @type {(curve: CurveResult, unit: string) => HTMLElement} */
function winnings({ points }, unit) {
  const start = { hands: 0, total: 0, all_in: 0, showdown: 0, non_showdown: 0 };
  return card({ title: "Winnings", about: `${unit} All-in adjusted counts each all-in at what it was worth on average.` },
    h("div", { class: "tall" }, lineChart({
      label: "Big blinds won, by hands played", points: [start, ...points], baseline: 0, format: (value) => signed(value, 1),
      x: { label: "After", name: (point) => counted(point.hands, "hand"), at: (point) => point.hands },
      series: [
        { name: "Total", value: (point) => point.total },
        { name: "All-in adjusted", value: (point) => point.all_in },
        { name: "At showdown", value: (point) => point.showdown },
        { name: "Without showdown", value: (point) => point.non_showdown },
      ],
    })));
}

/**
 * The main statistics in groups, under a choice of what to group by.
 * @type {(track: Track, byPosition: TableResult, load: (by: Grouping) => Promise<TableResult>, link: Link) => HTMLElement}
 */
function split(track, byPosition, load, link) {
  const region = new Region();
  fill(region.element, groupTable("position", byPosition, link));
  /** @param {Grouping} by */
  const show = (by) => region.show(async () => groupTable(by, await load(by), link));
  const offered = Object.entries(groupings).filter(([by]) => by !== "stake" || track.mode === "cash");
  return card({
    title: "In groups", about: `Under each figure is its sample. A dash (${absent}) means that the chance never came up.`,
    tools: field("Group by", select({ onchange: (event) => show(event.target.value) }, offered.map(([by, { label }]) => [by, label]))),
  }, region.element);
}

/** @type {(by: Grouping, result: TableResult, link: Link) => HTMLElement} */
function groupTable(by, { groups, hands, stats }, link) {
  const grouping = groupings[by];
  /** @type {Column<TableGroup>[]} */
  const columns = ["vpip", "pfr", "three_bet", "open_raise", "cbet", "won_showdown", "bb_per_100"].map((name) => ({
    label: statisticNames[name] ?? name, style: "number",
    cell: ({ key, stats: { [name]: measured } }) => [
      statistic(name, measured?.value),
      !isWinRate(name) && measured && measured.chances > 0 &&
        h("p", { class: "muted small" }, link(sample(name, measured), { did: name, ...filtersOf(by, key) })),
    ],
  }));
  return table(`Statistics by ${grouping.label.toLowerCase()}`, [...groups, { key: "", hands, stats }], [
    { label: grouping.label, style: "nowrap", heads: true, cell: (group) => (group.key ? grouping.name(group.key) : "All") },
    { label: "Hands", style: "number", cell: (group) => link(number(group.hands), filtersOf(by, group.key)) },
    ...columns,
  ]);
}

/** Picks a group's hands. A period keeps the view's own dates where they cut it short. @type {(by: Grouping, key: string) => Filters} */
function filtersOf(by, key) {
  if (!key) return {};
  if (!["year", "month", "day"].includes(by)) return { [by]: key };
  const { from, to } = currentFilters();
  return { from: from?.startsWith(key) ? from : key, to: to?.startsWith(key) ? to : key };
}

/** @type {(name: string, measured: {count: number, chances: number}) => string} */
function sample(name, { count, chances }) {
  return isWinRate(name) ? number(chances) : `${number(count)}/${number(chances)}`;
}

/** @type {(result: TableResult, link: Link) => HTMLElement} */
function allStatistics({ stats }, link) {
  const rows = Object.entries(statisticNames).flatMap(([name, label]) => {
    const measured = stats[name];
    return !measured || (name === "cash_out_bb_per_100" && measured.count === 0) ? [] : [{ name, label, ...measured }];
  });
  return card({
    title: "All statistics",
    about: "Healthy ranges fit the tables, stacks and prices that you played. A small sample says little.",
  },
    table("All statistics", rows, [
      {
        label: "Statistic", heads: true,
        cell: ({ name, label, count }) => (count > 0 ? link(label, name === "bb_per_100" ? {} : { did: name }) : label),
      },
      { label: "Value", style: "number", cell: ({ name, value }) => statistic(name, value) },
      { label: "Healthy", style: "number", cell: ({ name, range }) => between(name, range) },
      {
        label: "95% interval", style: "number muted wide-only",
        cell: ({ name, low, high }) => (low === null ? absent : `${statistic(name, low)} to ${statistic(name, high)}`),
      },
      { label: "Sample", style: "number muted", cell: (row) => sample(row.name, row) },
    ], { shown: 14 }));
}
