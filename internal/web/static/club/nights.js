import { card, empty, switcher, tag } from "../ui/blocks.js";
import { h } from "../ui/dom.js";
import { action } from "../ui/form.js";
import { absent, number } from "../ui/format.js";
import { table } from "../ui/table.js";
import { showEdits } from "./edits.js";
import { typeNight } from "./night-entry.js";
import { isInFuture, nightLink, removalButton, sourceOf } from "./night.js";

/** @import { ListNight, Night } from "api" */
/** @import { Page, View } from "../account/shell.js" */

let wanted = 25;
let reviewOnly = false;

/** @type {View} */
export async function nightsView(page) {
  /** @type {ListNight} */
  const { items, next } = await page.api.all("/nights", { order: "newest", review: reviewOnly }, wanted);
  const typeIn = page.can("edit") && action("Type in a night", () => typeNight(page), { "data-key": "type-in" });
  if (items.length === 0 && !reviewOnly) {
    page.invite();
    return empty("No nights yet", "Add your old results, and the club starts with its real history.", typeIn);
  }
  /** @param {boolean} review */
  function choose(review) {
    reviewOnly = review;
    void page.refresh();
  }
  function showOlder() {
    wanted += 100;
    return page.refresh();
  }
  const tools = page.can("edit") && h("div", { class: "row" }, typeIn, action("Who changed what", () => showEdits(page)));
  return card({ title: "History", about: "Newest first. A night that is in several files counts once.", tools },
    switcher("Which nights", [false, true], { name: (review) => (review ? "To review" : "All"), chosen: reviewOnly, choose }),
    items.length ? history(page, items) : h("p", { class: "muted" }, "Every night counts, and none is in doubt."),
    next && action("Show older nights", showOlder, { class: "link", "data-key": "older" }));
}

/** @type {(page: Page, nights: Night[]) => HTMLElement} */
function history(page, nights) {
  return table("History", nights, [
    { label: "Date", style: "nowrap", heads: true, cell: (night) => nightLink(page, night) },
    {
      label: "Winner", style: "text",
      cell: (night) => [
        h("span", { class: !night.counts && "uncounted" }, night.winner ?? absent), doubts(night).map((doubt) => [" ", tag(doubt, "warn")]),
      ],
    },
    { label: "Players", style: "number wide-only", cell: (night) => number(night.players) },
    { label: "From", style: "text muted wide-only", cell: sourceOf },
    { label: "Action", style: "number", hidden: !page.can("edit"), cell: (night) => removalButton(page, night, { class: "link" }) },
  ], { shown: Infinity });
}

/** @type {Record<string, string>} */
const reasons = {
  removed: "Removed", practice: "Practice", continued: "Continued", unfinished: "Unfinished",
  too_few_players: "Too few players", span_too_long: "Over 16 hours",
};

/** @param {Night} night */
function doubts(night) {
  return [
    !night.counts && (reasons[night.reason ?? ""] ?? "Not counted"),
    isInFuture(night) && "In the future",
    night.disputed && "Copies disagree",
    night.possible_duplicate_of && "Maybe twice",
  ].filter((doubt) => typeof doubt === "string");
}
