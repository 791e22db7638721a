import { card, empty } from "../ui/blocks.js";
import { h } from "../ui/dom.js";
import { amount, counted, number, signed } from "../ui/format.js";
import { figures, table } from "../ui/table.js";
import { gain, money } from "./currency.js";
import { handsLink } from "./filters.js";
import { trackQuery } from "./tracks.js";

/** @import { Money, MoneyResult, MonthlyMoney, MonthMoney, SpotResult, StakeMoney } from "api" */
/** @import { Column } from "../ui/table.js" */

/** @type {import("./tracks.js").TrackView} */
export async function moneyOf(api, track) {
  /** @type {MoneyResult} */
  const { currencies, spots } = await api.get("/stats/money", trackQuery(track));
  if (!currencies || !spots) return empty("Your files are being read again", "What you won appears here in a few minutes.");
  return [
    track.mode === "tournament" && h("p", { class: "notice" },
      "Chips are not money. Your prizes are under ", h("a", { href: "#tournaments" }, "Tournaments"), "."),
    currencies.map((all) => inCurrency(all, track.money?.find(({ currency }) => currency === all.currency) ?? all)),
    spots.length > 0 && spotResults(spots, track),
  ];
}

/** Says what a currency came to, which a win rate in big blinds can hide. @param {Money} sums */
export function moneyWon({ currency, net, stakes, bb_per_100: rate }) {
  // A line may break between a minus and a currency sign, and a loss would then read as a win.
  const parts = stakes.map((stake, i) => [
    i > 0 ? ", " : ": ", h("span", { class: "nowrap" }, money(stake.net, currency, { signed: true })),
    ` at a big blind of ${bigBlind(stake, currency)}`,
  ]);
  return [
    `You ${net < 0 ? "lost" : "won"} `, h("b", {}, money(Math.abs(net), currency)),
    currency ? "" : " chips", ` at ${signed(rate, 1)} bb/100`,
    parts.length > 1 ? [parts, ". A win rate weighs all stakes alike, and money does not."] : ".",
  ];
}

/** @type {(stake: StakeMoney, currency: string | null) => string} */
function bigBlind({ big_blind: size }, currency) {
  return size < 0.01 ? amount(size) : money(size, currency);
}

/** @type {(sums: MonthlyMoney, brief: Money) => HTMLElement} */
function inCurrency(sums, brief) {
  const { currency } = sums;
  /** @type {Column<StakeMoney | MonthMoney>[]} */
  const columns = [
    { label: "Hands", style: "number", cell: (row) => number(row.hands) },
    { label: "Net", style: "number", cell: (row) => gain(row.net, currency) },
    { label: "bb/100", style: "number wide-only", cell: (row) => signed(row.bb_per_100, 1) },
    { label: "Fees", style: "number", cell: (row) => money(row.fees, currency) },
  ];
  if (sums.stakes.some((stake) => stake.cash_outs !== 0)) {
    columns.push({ label: "Cash-outs", style: "number", cell: (row) => money(row.cash_outs, currency, { signed: true }) });
  }
  return card({
    title: `Money: ${currency ?? "chips"}`,
    about: "Net is after fees and cash-outs. Fees are what the site took from the pots that you won.",
  },
    h("p", {}, moneyWon(brief)),
    h("div", { class: "amounts" }, figures([
      ["Net", money(sums.net, currency, { signed: true })],
      ["Fees paid", money(sums.fees, currency)],
      ["Effect of cash-outs", money(sums.cash_outs, currency, { signed: true })],
      ["Hands", number(sums.hands)],
    ])),
    table("Money by stake", sums.stakes,
      [{ label: "Big blind", heads: true, cell: (stake) => bigBlind(stake, currency) }, ...columns], { shown: 12 }),
    table("Money by month", sums.months.toReversed(),
      [{ label: "Month", heads: true, style: "nowrap", cell: monthName }, ...columns], { shown: 12 }));
}

/** @param {MonthMoney} row */
function monthName({ month }) {
  return new Date(`${month}-01`).toLocaleDateString("en-GB", { month: "short", year: "numeric", timeZone: "UTC" });
}

/** @type {(spots: SpotResult[], track: import("api").Track) => HTMLElement} */
function spotResults(spots, track) {
  const about = "In big blinds a hand. A spot can lose money and still beat folding. "
    + "Each averages your strong and weak hands, so it judges none of them.";
  return card({ title: "Results by spot", about },
    table("Results by spot", spots, [
      {
        label: "Spot", heads: true, style: "described",
        cell: ({ label, hands, spot }) =>
          [label, h("p", { class: "muted small" }, handsLink(counted(hands, "hand"), track, { choice: spot }))],
      },
      { label: "Result", style: "number", cell: (spot) => signed(spot.net.value, 2) },
      { label: "Folding", style: "number", cell: (spot) => signed(spot.folding, 2) },
      { label: "Difference", style: "number", cell: difference },
    ]),
    h("p", { class: "muted small" }, "Under each difference is its 95% interval. It has a colour only if that leaves out zero."));
}

/** @param {SpotResult} spot */
function difference({ over_folding: { value, low, high } }) {
  if (low === null || high === null) return [h("b", {}, signed(value, 2)), h("p", { class: "muted small" }, "too few")];
  return [
    h("b", { class: low > 0 ? "good" : high < 0 && "bad" }, signed(value, 2)),
    h("p", { class: "muted small" }, `${signed(low, 1)} to ${signed(high, 1)}`),
  ];
}
