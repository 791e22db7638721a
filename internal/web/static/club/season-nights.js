import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { form, select } from "../ui/form.js";
import { day } from "../ui/format.js";
import { notify } from "../ui/notify.js";
import { table } from "../ui/table.js";
import { changeSeason } from "./season-store.js";

/** @import { ListNight, Night, SavedSeason } from "api" */
/** @import { Page } from "../account/shell.js" */
/** @import { Api } from "../ui/api.js" */

/** @type {[string, string][]} */
const weights = [["once", "Once"], ["double", "Double"], ["out", "Left out"]];

/** Asks which of a season's nights count double, and which not at all. @param {Page} page @param {SavedSeason} season */
export async function weighNights(page, season) {
  const { double_nights: doubled = [], excluded_nights: excluded = [] } = season;
  const rows = (await nightsWithin(page.api, season)).map((night) =>
    ({ id: night.id, name: day(night.date), about: night.title ?? night.night ?? `Won by ${night.winner}` }));
  for (const id of new Set([...doubled, ...excluded])) {
    if (!rows.some((row) => row.id === id)) rows.push({ id, name: "Another night", about: "It no longer counts, or is outside the dates" });
  }
  /** @param {string} id */
  const weightOf = (id) => (excluded.includes(id) ? "out" : doubled.includes(id) ? "double" : "once");
  /** @type {Map<string, string>} */
  const changed = new Map();
  /** @type {(weight: string, ids?: string[]) => string[]} */
  const withChanges = (weight, ids = []) =>
    [...ids.filter((id) => !changed.has(id)), ...[...changed.keys()].filter((id) => changed.get(id) === weight)];

  openDialog("Double and left-out nights", (close) => {
    async function submit() {
      if (changed.size > 0) {
        await changeSeason(page, season, (latest) =>
          ({ double_nights: withChanges("double", latest.double_nights), excluded_nights: withChanges("out", latest.excluded_nights) }));
      }
      close();
      notify(changed.size > 0 ? "The season is saved." : "Nothing was changed.");
      await page.refresh();
    }
    if (rows.length === 0) return h("p", { class: "muted" }, "The season has no nights yet.");
    return form({ action: "Save the nights", submit },
      h("p", { class: "muted small" },
        "A double night doubles the points for places, but not bonuses. A night left out still counts for FeltIQ."),
      table("The season’s nights", rows, [
        { label: "Night", style: "text", heads: true, cell: ({ name, about }) => [name, h("div", { class: "muted small" }, about)] },
        {
          label: "Counts", style: "number",
          cell: ({ id, name }) =>
            select({ "aria-label": `${name} counts`, onchange: (event) => changed.set(id, event.target.value) }, weights, weightOf(id)),
        },
      ]));
  });
}

/** The nights that count within a season's dates, the newest first. @type {(api: Api, season: SavedSeason) => Promise<Night[]>} */
async function nightsWithin(api, { from, to }) {
  const nights = [];
  /** @type {string | null} */
  let cursor = "";
  while (cursor !== null && (nights.at(-1)?.date ?? "9999") >= (from ?? "")) {
    /** @type {ListNight} */
    const { items, next } = await api.get("/nights", { season: "all", order: "newest", limit: 200, cursor });
    nights.push(...items);
    cursor = next;
  }
  return nights.filter(({ date }) => date && date >= (from ?? "") && date <= (to ?? date));
}
