import { card, messageOf } from "../ui/blocks.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { action, field, form, input, select } from "../ui/form.js";
import { day, signed } from "../ui/format.js";
import { notify } from "../ui/notify.js";
import { table } from "../ui/table.js";
import { changeSeason, refused, same } from "./season-store.js";

/** @import { Adjustment, ListRated, Profile, SavedSeason, Standing } from "api" */
/** @import { Page } from "../account/shell.js" */
/** @import { Entries } from "../ui/form.js" */

/** The points given and taken by hand, the latest first. @param {Page} page @param {SavedSeason} season @param {Standing[]} standings */
export async function adjustmentsCard(page, season, standings) {
  const adjustments = season.adjustments ?? [];
  if (adjustments.length === 0 && !page.can("edit")) return null;
  const names = new Map(standings.map((row) => [row.player_id, row.name]));
  const merged = new Set(adjustments.map((each) => each.player_id).filter((id) => !names.has(id)));
  await Promise.all([...merged].map(async (id) => {
    /** @type {Profile | undefined} */
    const player = await page.api.get(`/players/${id}`).catch(() => undefined);
    names.set(id, player?.name ?? "Unknown player");
  }));

  return card({
    title: "Adjustments", about: "Points given or taken by hand. They are never dropped, and the public does not see the reasons.",
    tools: page.can("edit") && action("Adjust points", () => adjust(page, season), { "data-key": "adjust" }),
  }, adjustments.length > 0 && table("Adjustments", adjustments.toReversed(), [
    {
      label: "Player", style: "text", heads: true,
      cell: (each) => [names.get(each.player_id), h("div", { class: "muted small" }, each.reason, each.date && ` (${day(each.date)})`)],
    },
    { label: "Points", style: "number", cell: (each) => signed(each.points, 2) },
    {
      label: "Action", style: "number", hidden: !page.can("edit"),
      cell: (each) => action("Take back", () => takeBack(page, season, each),
        { class: "link", "aria-label": `Take back ${names.get(each.player_id)}: ${each.reason}` }),
    },
  ], { shown: 10 }));
}

/** @param {Page} page @param {SavedSeason} season */
async function adjust(page, season) {
  /** @type {ListRated} */
  const { items } = await page.api.all("/players");
  /** @type {[string, string][]} */
  const players = items.toSorted((x, y) => x.name.localeCompare(y.name)).map(({ id, name }) => [id, name]);
  openDialog("Adjust points", (close) => {
    /** @param {Entries} entries */
    async function submit(entries) {
      await page.api.send("POST", `/seasons/${season.id}/adjustments`, {
        player_id: entries.text("player"), points: entries.number("points"),
        reason: entries.text("reason"), date: entries.text("date") || null,
      }).catch((error) => refused(page, error));
      close();
      notify("The points are adjusted.");
      await page.refresh();
    }
    return form({ action: "Save the adjustment", submit },
      field("Player", select({ name: "player", required: true, autofocus: true }, [["", "Choose…"], ...players])),
      input("Points", { name: "points", type: "number", step: "any", required: true }, "With a minus sign for a penalty."),
      input("Reason", { name: "reason", required: true, maxlength: 200 }),
      input("Date", { name: "date", type: "date", min: season.from, max: season.to },
        "Optional. From the latest night on, it shows in the arrows beside the ranks."));
  });
}

/** @param {Page} page @param {SavedSeason} season @param {Adjustment} adjustment */
async function takeBack(page, season, adjustment) {
  /** @param {Adjustment} other */
  const isIt = (other) => same(other, adjustment);
  const seen = season.adjustments?.filter(isIt).length ?? 0;
  const said = await changeSeason(page, season, ({ adjustments = [] }) =>
    // With fewer of them than the page shows, another device has taken it back.
    (adjustments.filter(isIt).length < seen ? {} : { adjustments: adjustments.toSpliced(adjustments.findLastIndex(isIt), 1) }))
    .then(() => "The adjustment is taken back.", (error) => `Nothing was changed. ${messageOf(error)}`);
  notify(said);
  await page.refresh();
}
