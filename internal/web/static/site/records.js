import { h } from "../ui/dom.js";
import { amount, day, number } from "../ui/format.js";
import { table } from "../ui/table.js";
import { aside, fraction, medal, nightLink, part, playerLink } from "./parts.js";

/** @import { Champion, ClubRecord, Honours, RecordHolder } from "api" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Viewer } from "./parts.js" */

const kinds = { total: "All-time records", night: "On one night", streak: "Streaks" };

/** @param {Viewer} site */
export async function recordsView(site) {
  /** @type {Honours} */
  const { records, champions } = await site.api.get("/records");
  if (records.length === 0) return part("Records", aside("They start with the first night."));
  if (site.compact) return [pastChampions(site, champions), part("Records", holdersOnly(site, records))];
  return [pastChampions(site, champions), Object.entries(kinds).map(([kind, title]) => {
    const ofKind = records.filter((record) => record.kind === kind);
    return ofKind.length > 0 && part(title, h("div", { class: "records" }, ofKind.map((record) => topFive(site, record))));
  })];
}

/** @type {(site: Viewer, champions: Champion[]) => Child} */
function pastChampions(site, champions) {
  return champions.length > 0 && part("Past champions", table("Past champions", champions, [
    { label: "Season", style: "text", cell: ({ season, to }) => season || day(to) },
    { label: "Champion", style: "text", heads: true, cell: (champion) => playerLink(site, champion.player_id, champion.name) },
    { label: "Nights", style: "number wide-only", hidden: site.compact, cell: (champion) => number(champion.nights) },
    { label: "Wins", style: "number wide-only", hidden: site.compact, cell: (champion) => number(champion.wins) },
    {
      label: "Points", style: "number", hidden: champions.every(({ points }) => points === null),
      cell: (champion) => number(champion.points, 2),
    },
  ], { shown: site.compact ? 5 : 12 }));
}

/** @type {(record: ClubRecord, holder: RecordHolder) => HTMLElement} */
function value(record, holder) {
  return h("b", {}, (record.money ? amount : fraction)(holder.value));
}

/** @type {(site: Viewer, record: ClubRecord) => Child} */
function topFive(site, record) {
  /** @param {RecordHolder} holder */
  const when = ({ from, to, night_id: id }) =>
    from && h("small", {}, from === to ? nightLink(site, id, day(to)) : `${day(from)} to ${day(to)}`);
  return h("div", {}, h("h3", {}, record.title), table(record.title, record.holders, [
    { label: "Rank", style: "rank", cell: (holder) => medal(holder.rank) },
    { label: "Player", style: "text", heads: true, cell: (holder) => [playerLink(site, holder.player_id, holder.name), when(holder)] },
    { label: "Record", style: "number", cell: (holder) => value(record, holder) },
  ], { shown: 5 }));
}

/**
 * One line for each record. A second place does not stand in for a holder who is hidden.
 * @type {(site: Viewer, records: ClubRecord[]) => Child}
 */
function holdersOnly(site, records) {
  const lines = records.flatMap((record) => {
    const holders = record.holders.filter(({ rank }) => rank === 1);
    return holders[0] ? [{ record, holders, first: holders[0] }] : [];
  });
  return table("Records", lines, [
    { label: "Record", style: "text", cell: ({ record }) => record.title },
    {
      label: "Held by", style: "text", heads: true,
      cell: ({ holders }) => holders.map((holder, i) => [i > 0 && ", ", playerLink(site, holder.player_id, holder.name)]),
    },
    { label: "With", style: "number", cell: ({ record, first }) => value(record, first) },
  ], { shown: 5 });
}
