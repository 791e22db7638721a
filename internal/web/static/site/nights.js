import { fill, h } from "../ui/dom.js";
import { absent, amount, number } from "../ui/format.js";
import { figures, table } from "../ui/table.js";
import { aside, bySeason, excuse, fraction, medal, nightLink, nightName, part, playerLink } from "./parts.js";

/** @import { ListNight, Night, NightResult } from "api" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Column } from "../ui/table.js" */
/** @import { Site } from "./parts.js" */

/** @param {Site} site */
export function nightsView(site) {
  return bySeason(site, async (season) => {
    const query = { order: "newest", limit: site.compact ? 5 : 50, season };
    /** @type {Night[]} */
    const nights = [];
    const list = h("div", { class: "stack tight", tabindex: -1 });
    const failure = aside();

    /** @param {string | null} cursor */
    async function load(cursor) {
      /** @type {ListNight} */
      const { items, next } = await site.api.get("/nights", { ...query, cursor });
      nights.push(...items);
      const more = h("button", { type: "button", class: "link" }, "Show older nights");
      more.onclick = () => {
        more.disabled = true;
        load(next).then(() => list.focus({ preventScroll: true }), (error) => {
          more.disabled = false;
          fill(failure, excuse(error));
        });
      };
      fill(failure);
      fill(list, nights.length > 0 ? nightTable(site, nights) : aside("No night has been played yet."),
        next && [failure, h("div", {}, more)]);
    }
    await load(null);
    return part("Nights", list);
  });
}

/** @type {(site: Site, nights: Night[]) => Child} */
function nightTable(site, nights) {
  /** @type {(label: string, place: number, style: string) => Column<Night>} */
  const placed = (label, place, style) => ({
    label, style, hidden: site.compact && place > 1,
    cell(night) {
      const players = night.results.filter((result) => result.place === place);
      return players.length > 0 ? players.map((result, i) => [i > 0 && " & ", playerLink(site, result.player_id, result.name)]) : absent;
    },
  });
  return table("Nights", nights, [
    { label: "Date", style: "date", heads: true, cell: (night) => nightLink(site, night.id, nightName(night)) },
    placed("Winner", 1, "text"), placed("Second", 2, "text wide-only"), placed("Third", 3, "text wide-only"),
    { label: "Players", style: "number", cell: (night) => number(night.players) },
    {
      label: "Prize pool", style: "number wide-only", hidden: site.compact || !nights.some((night) => night.prize_pool),
      cell: (night) => amount(night.prize_pool),
    },
  ], { shown: Infinity });
}

/** @type {(site: Site, id: string) => Promise<Child>} */
export async function nightView(site, id) {
  /** @type {Night} */
  const night = await site.api.get(`/nights/${encodeURIComponent(id)}`);
  const { results, knocked_out: knockouts, buyin, prize_pool: pool } = night;
  const rebuys = results.reduce((sum, result) => sum + result.rebuys, 0);
  /** @type {[string, string][]} */
  const facts = [["Players", number(night.players)]];
  if (rebuys) facts.push(["Rebuys", number(rebuys)]);
  if (buyin) facts.push(["Buy-in", amount(buyin)]);
  if (pool) facts.push(["Prize pool", amount(pool)]);

  /** @param {NightResult} result */
  function knockedOutBy({ name }) {
    const all = knockouts?.filter(({ player }) => player === name).map(({ by }) => by) ?? [];
    return [...new Set(all)].map((by) => {
      const times = all.filter((each) => each === by).length;
      return times > 1 ? `${by} ×${times}` : by;
    }).join(", ");
  }
  return part(nightName(night),
    figures(facts),
    h("div", { class: "pinned" }, table("Results", results, [
      ...resultColumns(site, night),
      {
        label: "Knockouts", style: "number", hidden: !results.some((result) => result.knockouts),
        cell: (result) => result.knockouts > 0 && fraction(result.knockouts),
      },
      { label: "Rebuys", style: "number", hidden: !rebuys, cell: (result) => result.rebuys > 0 && number(result.rebuys) },
      { label: "Spent", style: "number", hidden: !results.some((result) => result.spent), cell: (result) => amount(result.spent) },
      { label: "Knocked out by", style: "nowrap muted indented", hidden: !knockouts, cell: knockedOutBy },
    ], { shown: 50 })),
    results.length < night.players && aside("Not every player is listed."));
}

/** @type {(site: Site, night: Night) => Column<NightResult>[]} */
export function resultColumns(site, { results }) {
  return [
    { label: "Place", style: "rank", cell: (result) => medal(result.place) },
    { label: "Player", style: "text", heads: true, cell: (result) => playerLink(site, result.player_id, result.name) },
    {
      label: "Points", style: "number", hidden: results.every((result) => result.points === null),
      cell: (result) => number(result.points, 2),
    },
    {
      label: "Won", style: "number", hidden: !results.some((result) => result.winnings),
      cell: ({ winnings }) => !!winnings && h("b", {}, amount(winnings)),
    },
  ];
}
