import { h } from "../ui/dom.js";
import { amount, counted, day, dayOfYear, number } from "../ui/format.js";
import { table } from "../ui/table.js";
import { standingColumns, standingRules } from "../widget/lists.js";
import { aside, bySeason, fraction, medal, nightLink, onRequest, part, playerLink } from "./parts.js";

/** @import { Standing, Table } from "api" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Column } from "../ui/table.js" */
/** @import { Site } from "./parts.js" */

/** @param {Site} site */
export function standingsView(site) {
  return bySeason(site, async (season) => {
    /** @type {Table} */
    const standings = await site.api.all("/standings", { season, brief: true });
    const { items, season: { name, from, to } } = standings;
    const title = name || "Standings";
    if (items.length === 0) return part(title, unscored(standings) || aside("The table starts with the first night."));
    return part(title,
      !site.compact && (from || to) && aside(`${from ? day(from) : "The first night"} to ${to ? day(to) : "the latest night"}`),
      unscored(standings),
      h("div", { class: !site.compact && "pinned" },
        table(title, items, site.compact ? briefColumns(site) : fullColumns(site, items), { shown: site.compact ? 5 : 30 })),
      onRequest("Night by night", async () => nightByNight(site, await site.api.get("/standings", { season }))),
      h("details", {}, h("summary", {}, "How points are given"), standingRules(standings)));
  });
}

/** A table that lacks a night says so where it is seen. @param {Table} standings */
export function unscored({ notes }) {
  const note = notes.find(({ code }) => code === "unscored");
  return note && h("p", { class: "bad small" }, `${counted(note.count, "night")} could not be scored, so the table is not complete.`);
}

/** @param {Site} site */
export function briefColumns(site) {
  return standingColumns((row) => playerLink(site, row.player_id, row.name), medal);
}

/** The points come first, so that they are in view on a phone. @type {(site: Site, rows: Standing[]) => Column<Standing>[]} */
function fullColumns(site, rows) {
  const brief = briefColumns(site);
  /** @typedef {"wins" | "cashes" | "average_place" | "knockouts" | "adjustment" | "spent" | "winnings" | "profit"} Key */
  /** @type {(label: string, key: Key, write: (value: number) => Child) => Column<Standing>} */
  const figure = (label, key, write) => ({
    label, style: "number", hidden: !rows.some((row) => row[key]),
    cell: ({ [key]: value }) => (value === null ? number(null) : write(value)),
  });
  return [
    ...brief.slice(0, 2), ...brief.slice(2).reverse(),
    {
      label: "Counted", style: "number", hidden: rows.every((row) => row.counted_nights === row.nights),
      cell: (row) => number(row.counted_nights),
    },
    figure("Wins", "wins", number),
    figure("Cashes", "cashes", number),
    figure("Average place", "average_place", (place) => number(place, 1)),
    figure("Knockouts", "knockouts", fraction),
    figure("Adjusted", "adjustment", (points) => number(points, 2)),
    figure("Spent", "spent", amount),
    figure("Won", "winnings", amount),
    figure("Profit", "profit", (profit) => h("span", { class: profit > 0 ? "good" : "muted" }, amount(profit))),
  ];
}

/** Each player's points and place on each night. @type {(site: Site, standings: Table) => Child} */
function nightByNight(site, { items, nights, next }) {
  const most = 60;
  const rows = items.map((row) => ({ row, results: new Map(row.results.map((result) => [result.night_id, result])) }));
  /** @type {Column<typeof rows[number]>[]} */
  const columns = nights.slice(-most).reverse().map(({ id, date, double }) => ({
    label: dayOfYear(date).replaceAll(" ", "\u00a0") + (double ? " ×2" : ""), style: "number",
    cell({ results }) {
      const result = results.get(id);
      return result && [
        h(result.counted ? "span" : "s",
          { class: !result.counted && "muted", title: !result.counted && "Dropped" }, number(result.points, 2)),
        h("small", {}, nightLink(site, id, `#${result.place}`)),
      ];
    },
  }));
  return h("div", { class: "stack tight pinned" },
    aside("Points and place, the latest night first. Points that are struck out do not count.",
      nights.length > most && ` These are the last ${most} of ${counted(nights.length, "night")}.`,
      next && ` These are the first ${items.length} players.`),
    table("Night by night", rows,
      [{ label: "Player", style: "text", heads: true, cell: ({ row }) => row.name }, ...columns], { shown: 15 }));
}
