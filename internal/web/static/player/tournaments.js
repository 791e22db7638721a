import { card, empty, switcher } from "../ui/blocks.js";
import { lineChart } from "../ui/chart.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { absent, counted, day, moment, number, percent, signed } from "../ui/format.js";
import { loaded, Region } from "../ui/region.js";
import { figures, table } from "../ui/table.js";
import { gain, money } from "./currency.js";
import { replayLink } from "./hand.js";
import { positionName } from "./terms.js";

/** @import { ListTournament, ListTournamentHand, Totals, Tournament, TournamentTotals } from "api" */
/** @import { Api } from "../ui/api.js" */

const sites = "GGPoker, PokerStars, Winamax or 888poker";

/** @type {import("../account/shell.js").View} */
export async function tournamentsView({ api, invite }) {
  /** @type {[TournamentTotals, ListTournament]} */
  const [{ items: totals, without_summary: missing }, latest] = await Promise.all([
    api.get("/tournaments/totals"), api.get("/tournaments", { limit: 1000 }),
  ]);
  const [first] = totals;
  const gap = missing ? `${counted(missing, "tournament")} ${missing === 1 ? "has" : "have"} hands but no summary` : "";
  if (missing === null) return empty("Your files are being read again", "Tournament results appear here in a few minutes.");
  if (!first) {
    invite();
    return empty("No tournament results yet",
      `${gap && `${gap}. `}Add the tournament summaries from ${sites}, and your profit and ROI appear here.`);
  }
  const region = new Region();
  /** @param {Totals} chosen */
  const choose = (chosen) => region.show(async () => [results(chosen), curve(chosen), listed(api, latest, chosen)]);
  await choose(first);
  return [
    totals.length > 1 && switcher("Currency", totals, { name: currencyName, chosen: first, choose }),
    gap && h("p", { class: "notice" },
      `${gap}, so these figures leave ${missing === 1 ? "it" : "them"} out. Summaries are read from ${sites}.`),
    region.element,
  ];
}

/** @param {Totals} totals */
function currencyName({ currency, play }) {
  return currency ?? (play ? "Play money" : "Freerolls");
}

/** @param {Totals} totals */
function results(totals) {
  const { currency, roi, bounties_unknown: unknown, other_prizes: others } = totals;
  const parts = [
    totals.bounties > 0 && `${money(totals.bounties, currency)} in bounties`,
    totals.tickets > 0 && `${money(totals.tickets, currency)} in tickets`,
  ].filter(Boolean);
  return card({
    title: `Results: ${currencyName(totals)}`,
    about: `${counted(totals.tournaments, "tournament")}, ${number(totals.entries)} ${totals.entries === 1 ? "entry" : "entries"}.`,
  },
    h("div", { class: "amounts" }, figures([
      ["Profit", money(totals.profit, currency, { signed: true })],
      ["ROI", roi === null ? absent : `${signed(roi, 1)}%`],
      ["Paid", money(totals.cost, currency)],
      ["Won", money(totals.won, currency)],
      [`Cashes, ${percent((100 * totals.cashes) / totals.tournaments)}`, number(totals.cashes)],
    ])),
    h("p", {}, roiRange(totals), parts.length > 0 && ` What you won includes ${parts.join(" and ")}.`),
    unknown > 0 && h("p", { class: "notice" },
      `Bounties are missing for ${counted(unknown, "knockout tournament")}, as the site’s summary leaves them out. You may have won more.`),
    others > 0 && h("p", { class: "notice" }, `Not counted: ${counted(others, "prize")} with no value in this currency.`));
}

/** @param {Totals} totals */
function roiRange({ roi, roi_low: low, roi_high: high }) {
  if (roi === null) return "There is no ROI, as you paid nothing.";
  if (low === null || high === null) return "These are too few tournaments to say anything of your long-run ROI.";
  const unsettled = low < 0 && high > 0 ? " A few large prizes decide it, so this sample cannot yet tell a winner from a loser." : "";
  return `Your long-run ROI is likely between ${signed(low)}% and ${signed(high)}% (a 95% interval).${unsettled}`;
}

/** @param {Totals} totals */
function curve({ curve: points, currency }) {
  return points.length > 1 && card({ title: "Profit", about: "After buy-ins, re-entries and fees." },
    h("div", { class: "tall" }, lineChart({
      label: "Profit, by tournaments played", points: [{ tournaments: 0, profit: 0, started_at: null }, ...points],
      baseline: 0, format: (value) => money(value, currency, { signed: true }),
      x: { label: "After", name: (point) => counted(point.tournaments, "tournament"), at: (point) => point.tournaments },
      series: [{ name: "Profit", value: (point) => point.profit }],
    })));
}

/** @type {(api: Api, loaded: ListTournament, totals: Totals) => HTMLElement} */
function listed(api, { items, next }, totals) {
  const rows = items.filter(({ currency, play }) => currency === totals.currency && play === totals.play);
  const older = next && rows.length < totals.tournaments && h("button", {
    type: "button", class: "button",
    onclick: () => element.replaceWith(loaded(async () => {
      /** @type {ListTournament} */
      const page = await api.get("/tournaments", { limit: 1000, cursor: next });
      return listed(api, { items: [...items, ...page.items], next: page.next }, totals);
    })),
  }, "Load older tournaments");
  const element = card({ title: "Tournaments", about: "Newest first." },
    table("Tournaments", rows, [
      { label: "Tournament", heads: true, style: "described", cell: (row) => described(api, row) },
      {
        label: "Place", style: "number",
        cell: ({ place, players }) =>
          [number(place), players !== null && h("span", { class: "muted wide-only" }, ` of ${number(players)}`)],
      },
      { label: "Paid", style: "number wide-only", cell: (row) => money(row.cost, row.currency) },
      { label: "Won", style: "number wide-only", cell: (row) => money(row.won, row.currency) },
      { label: "Profit", style: "number", cell: (row) => gain(row.profit, row.currency) },
    ], { shown: 15 }),
    older);
  return element;
}

/** @type {(api: Api, tournament: Tournament) => import("../ui/dom.js").Child} */
function described(api, tournament) {
  const { name, id, site, started_at: start, entries, rebuys, addons, hands, other_prize: prize } = tournament;
  const details = [
    start && day(start), site, entries > 1 && `${entries} entries`,
    rebuys > 0 && counted(rebuys, "rebuy"), addons > 0 && counted(addons, "add-on"),
    prize && `won ${prize}`, tournament.bounties_unknown && "bounties unknown",
  ];
  return [
    name ?? `Tournament ${id}`,
    h("p", { class: "muted small" }, details.filter(Boolean).join(" · "),
      hands > 0 && [
        " · ", h("button", { type: "button", class: "link", onclick: () => openHands(api, tournament) }, counted(hands, "hand")),
      ]),
  ];
}

/** @type {(api: Api, tournament: Tournament) => void} */
function openHands(api, { id, site }) {
  openDialog(`Tournament ${id}`, () => loaded(async () => {
    /** @type {ListTournamentHand} */
    const { items } = await api.all(`/tournaments/${id}/hands`, { site });
    return table("Hands", items, [
      { label: "Hand", heads: true, cell: (hand) => replayLink(api, hand, hand.hand) },
      { label: "Seat", cell: (hand) => positionName(hand.position) },
      { label: "Dealt", style: "muted wide-only", cell: (hand) => moment(hand.played_at) },
      { label: "Big blinds", style: "number", cell: (hand) => signed(hand.net_bb, 1) },
    ]);
  }));
}
