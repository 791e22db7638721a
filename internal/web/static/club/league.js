import { fraction, seasonName } from "../site/parts.js";
import { Api, withQuery } from "../ui/api.js";
import { card, empty } from "../ui/blocks.js";
import { h } from "../ui/dom.js";
import { action, field, select } from "../ui/form.js";
import { counted, day, number, signed } from "../ui/format.js";
import { loaded } from "../ui/region.js";
import { table } from "../ui/table.js";
import { standingColumns, standingRules } from "../widget/lists.js";
import { adjustmentsCard } from "./adjustments.js";
import { comparison } from "./comparison.js";
import { curvesCard } from "./curves.js";
import { weighNights } from "./season-nights.js";
import { reworded } from "./season-store.js";
import { editSeason } from "./season.js";

/** @import { ListNamedFormula, ListSavedSeason, ListSeasonOffer, SavedSeason, SeasonOffer, Standing, Table } from "api" */
/** @import { Page, View } from "../account/shell.js" */
/** @import { Column } from "../ui/table.js" */

const everyNight = "all";

/** The id of the season on show; at first, the current one. */
let chosen = "";

/** @type {View} */
export async function leagueView(page) {
  /** @type {[ListSavedSeason, ListNamedFormula, Pick<ListSeasonOffer, "items">]} */
  const [{ items: seasons }, { items: formulas }, { items: offers }] = await Promise.all([
    page.api.all("/seasons"), new Api().all("/v1/formulas"), page.can("edit") ? page.api.all("/season-offers") : { items: [] },
  ]);
  const season = chosen === everyNight ? undefined : seasons.find(({ id }) => id === chosen) ?? seasons.find(({ current }) => current);
  const id = season?.id ?? everyNight;

  /** @param {string} other */
  function choose(other) {
    chosen = other;
    return page.refresh();
  }
  /** @type {[string, string][]} */
  const options = [...seasons.toReversed(), { id: everyNight }].map((each) => [each.id ?? "", seasonName(each)]);

  return [
    h("div", { class: "toolbar" },
      field("Season", select({ "data-key": "season", onchange: (event) => choose(event.target.value) }, options, id)),
      page.can("edit") && season && [
        action("Edit the season", () => editSeason(page, formulas, season, choose), { "data-key": "edit-season" }),
        action("Double or leave out nights", () => weighNights(page, season), { "data-key": "weigh-nights" }),
      ],
      page.can("edit") && action("New season", () => editSeason(page, formulas, {}, choose), { "data-key": "new-season" })),
    offers.length > 0 && offerList(offers, seasons.length === 0, (rules) => editSeason(page, formulas, rules, choose)),
    // It loads apart, so that a season whose formula fails can still be edited.
    loaded(async () => {
      /** @type {Table} */
      const standings = await page.api.all("/standings", { season: id, brief: true }).catch(reworded);
      const played = standings.items.length > 0;
      return [
        played ? standingsCard(page, id, standings) : empty("No standings yet", "They appear with the season’s first night that counts."),
        season && await adjustmentsCard(page, season, standings.items),
        played && comparison(page.api, formulas, id, standings.season),
        curvesCard(formulas, standings.season),
      ];
    }),
  ];
}

/** @type {(offers: SeasonOffer[], open: boolean, setUp: (rules: SavedSeason) => void) => HTMLElement} */
function offerList(offers, open, setUp) {
  return h("details", { class: "card", open }, h("summary", {}, `Your files name ${counted(offers.length, "season")} to set up`),
    table("Seasons in your files", offers.toReversed(), [
      {
        label: "Season", style: "text", heads: true,
        cell: (offer) => [offer.name, h("div", { class: "muted small" }, datesOf(offer))],
      },
      { label: "Nights", style: "number", cell: (offer) => number(offer.nights) },
      {
        label: "Action", style: "number",
        cell: ({ name, from, to, excluded_nights }) =>
          action("Set up", () => setUp({ name, from, to, excluded_nights }), { class: "link", "aria-label": `Set up ${name}` }),
      },
    ], { shown: 4 }));
}

/** @param {SeasonOffer} offer */
function datesOf({ from, to }) {
  if (!to) return `Since ${day(from)}`;
  return from === to ? day(from) : `${day(from)} to ${day(to)}`;
}

/** @type {(page: Page, season: string, standings: Table) => HTMLElement} */
function standingsCard(page, season, standings) {
  const { items, season: { name, from, to } } = standings;
  const style = "number wide-only";
  /** @type {Column<Standing>[]} */
  const details = [
    { label: "Wins", style, cell: (row) => number(row.wins) },
    { label: "Knockouts", style, hidden: !items.some((row) => row.knockouts), cell: (row) => fraction(row.knockouts) },
    { label: "Adjusted by", style, hidden: !items.some((row) => row.adjustment), cell: (row) => signed(row.adjustment, 2) },
  ];

  /** A plain link could not carry the token. @param {string} filename */
  async function download(filename) {
    const reply = await page.api.fetch("GET", withQuery(`/${filename}`, { season }));
    const href = URL.createObjectURL(await reply.blob());
    h("a", { href, download: filename }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  return card({
    title: name || "Standings",
    about: `From ${from ? day(from) : "the first night"} to ${to ? day(to) : "the latest"}.`,
    tools: h("div", { class: "row" },
      action("Save as CSV", () => download("standings.csv")),
      action("Save for Excel", () => download("standings.xlsx"))),
  }, table("Standings", items, standingColumns().toSpliced(-1, 0, ...details), { shown: 15 }), standingRules(standings));
}
