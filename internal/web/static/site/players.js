import { lineChart } from "../ui/chart.js";
import { h, svg } from "../ui/dom.js";
import { amount, day, number } from "../ui/format.js";
import { figures, table } from "../ui/table.js";
import { feltIQRing, playerColumns, uncertainty } from "../widget/lists.js";
import { aside, fraction, loading, medal, nightLink, part, playerLink, shows } from "./parts.js";

/** @import { Career, Honours, ListRated, ListRival, Profile, Rated, Rival } from "api" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Site, Viewer } from "./parts.js" */

/** @param {Site} site */
export async function playersView(site) {
  /** @type {ListRated} */
  const { items } = await site.api.all("/players");
  const columns = playerColumns((player) => playerLink(site, player.id, player.name));
  /** @type {(title: string, players: Rated[], shown: number, note: string) => Child} */
  const list = (title, players, shown, note) => players.length > 0 && part(title, table(title, players, columns, { shown }), aside(note));

  if (site.compact) return list("Players", items.filter((player) => player.feltiq !== null), 5, "° Provisional until seven nights.");
  if (items.length === 0) return part("Players", aside("No night has been played yet."));
  return h("div", { class: "columns" },
    list("Playing now", items.filter((player) => player.active), 30,
      "FeltIQ comes from finishing places alone, and 100 is the club’s average. "
      + "It appears after three nights, and is provisional (°) until seven."),
    list("Not seen lately", items.filter((player) => !player.active), 10, "They have not played in the 90 days up to the latest night."));
}

/** @type {(site: Site, id: string) => Promise<Child>} */
export async function playerView(site, id) {
  const path = `/players/${encodeURIComponent(id)}`;
  const rivals = shows(site, "rivals") && loading(async () => headToHead(site, await site.api.all(`${path}/rivals`)));
  if (!shows(site, "profiles")) {
    /** @type {ListRated} */
    const { items } = await site.api.all("/players");
    return [h("h2", { class: "headline" }, items.find((player) => player.id === id)?.name), rivals];
  }
  /** @type {[Profile, Honours | false]} */
  const [profile, records] = await Promise.all([site.api.get(path), shows(site, "records") && site.api.get("/records")]);
  const titles = records ? records.champions.filter((champion) => champion.player_id === id) : [];
  return [
    h("section", { class: "part stack" },
      h("div", { class: "portrait" }, feltIQRing(profile, "FeltIQ"), h("div", { class: "stack tight" },
        h("h2", { class: "headline" }, profile.name),
        titles.length > 0 && h("p", { class: "titles" }, `★ Champion: ${titles.map(({ season, to }) => season || day(to)).join(", ")}`),
        aside(`First night ${day(profile.history[0]?.date ?? null)}, latest ${day(profile.last_played)}.`,
          profile.plus_minus !== null && ` FeltIQ ${number(profile.feltiq)} ${uncertainty(profile)}.`))),
      profile.career && careerFigures(profile.nights, profile.career),
      feltIQChart(profile)),
    h("div", { class: site.compact ? "stack" : "columns" }, rivals, part("Nights", table("Nights", profile.history.toReversed(), [
      { label: "Date", style: "date", heads: true, cell: (step) => nightLink(site, step.night_id, day(step.date)) },
      { label: "Place", style: "number", cell: (step) => medal(step.place) },
      { label: "Players", style: "number", cell: (step) => number(step.players) },
      { label: "FeltIQ", style: "number", cell: (step) => number(step.feltiq) },
    ], { shown: site.compact ? 5 : 15 }))),
  ];
}

/** Leaves out what the club does not record or show. @type {(nights: number, career: Career) => HTMLElement} */
export function careerFigures(nights, career) {
  const run = (/** @type {number} */ length) => (length > 1 ? length : null);
  /** @type {[string, number | null, (value: number) => string][]} */
  const all = [
    ["Nights", nights, number], ["Wins", career.wins, number], ["Top three", career.podiums, number], ["Cashes", career.cashes, number],
    ["Average place", career.average_place, (place) => number(place, 1)], ["Knockouts", career.knockouts || null, fraction],
    ["Wins in a row", run(career.win_streak), number], ["Cashes in a row", run(career.cash_streak), number],
    ["Nights in a row", run(career.attendance_streak), number],
    ["Spent", career.spent, amount], ["Won", career.winnings, amount], ["Profit", career.profit, amount],
  ];
  return figures(all.flatMap(([label, value, write]) => (value === null ? [] : [[label, write(value)]])));
}

/** @param {Profile} profile */
export function feltIQChart({ history }) {
  const rated = history.flatMap(({ date, feltiq }) => (feltiq === null ? [] : [{ date, feltiq }]));
  return rated.length > 1 && lineChart({
    label: "FeltIQ after each night", points: rated, baseline: 100, format: number,
    x: { label: "Night", name: (step) => day(step.date) },
    series: [{ name: "FeltIQ", value: (step) => step.feltiq }],
  });
}

/** @type {(site: Viewer, rivals: ListRival) => Child} */
export function headToHead(site, { items }) {
  /** @type {(label: string, key: "knockouts" | "knocked_out_by") => Child} */
  function most(label, key) {
    const times = Math.max(0, ...items.map((rival) => rival[key]));
    const names = items.filter((rival) => rival[key] === times).map((rival) => rival.name);
    return times > 1 && h("p", {}, `${label} `, h("b", {}, names.join(", ")), `, ${times} times${names.length > 1 ? " each" : ""}.`);
  }
  const knockouts = items.some((rival) => rival.knockouts + rival.knocked_out_by > 0);
  return items.length > 0 && part("Head to head",
    most("Knocks out most:", "knockouts"), most("Knocked out most by:", "knocked_out_by"),
    table("Head to head", items, [
      { label: "Rival", style: "text", heads: true, cell: (rival) => playerLink(site, rival.player_id, rival.name) },
      { label: "Ahead – behind", style: "number", cell: (rival) => [`${rival.ahead} – ${rival.behind}`, balance(rival)] },
      {
        label: "Knockouts for – against", style: "number", hidden: !knockouts,
        cell: (rival) => `${rival.knockouts} – ${rival.knocked_out_by}`,
      },
    ], { shown: site.compact ? 5 : 12 }));
}

/** @param {Rival} rival */
function balance({ ahead, behind }) {
  return ahead + behind > 0 &&
    svg("svg", { class: "balance", "aria-hidden": "true" }, svg("rect", { width: `${(100 * ahead) / (ahead + behind)}%`, height: "100%" }));
}
