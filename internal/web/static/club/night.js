import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { action } from "../ui/form.js";
import { amount, day, number } from "../ui/format.js";
import { notify } from "../ui/notify.js";
import { figures, table } from "../ui/table.js";
import { correctNight } from "./night-entry.js";

/** @import { Night, NightCopy } from "api" */
/** @import { Page } from "../account/shell.js" */
/** @import { Attributes } from "../ui/dom.js" */

/** @param {Night | NightCopy} night */
export function sourceOf(night) {
  return night.file ?? "Posted live";
}

/** @type {(page: Page, night: Night) => HTMLElement} */
export function nightLink(page, night) {
  return action(night.date ? day(night.date) : "No date", () => openNight(page, night),
    { class: "link", "aria-haspopup": "dialog", "data-key": `night-${night.id}` });
}

/** Removes a history night, or puts it back. @type {(page: Page, night: Night, attributes: Attributes) => HTMLElement | null} */
export function removalButton(page, night, attributes) {
  if (night.source === "live") return null;
  const [label, method, path, done] = night.reason === "removed"
    ? ["Put back", "POST", "/restore", "is back"]
    : ["Remove", "DELETE", "", "is removed"];
  return action(label, async () => {
    await page.api.send(method, `/nights/${night.id}${path}`);
    notify(`The night of ${day(night.date)} ${done}.`);
    await page.refresh();
  }, { ...attributes, "aria-label": `${label} ${day(night.date)}`, "data-key": `removal-${night.id}` });
}

/** @type {(page: Page, night: Night) => void} */
function openNight(page, night) {
  openDialog([day(night.date), night.title ?? night.night].filter(Boolean).join(" · "), (close) => {
    /** @type {(path: string, body?: object) => Promise<void>} */
    async function edit(path, body) {
      await page.api.send("POST", `/nights/${night.id}${path}`, body);
      close();
      notify("The night is changed.");
      await page.refresh();
    }
    function correct() {
      close();
      return correctNight(page, night);
    }
    return [
      night.why && h("p", { class: "notice warn" }, night.why),
      night.possible_duplicate_of && h("p", { class: "notice warn" }, "Another night is nearly the same. If they are one tournament, remove one."),
      figures([["Players", number(night.players)], ["Buy-in", amount(night.buyin)], ["Prize pool", amount(night.prize_pool)]]),
      table("Results", night.results, [
        { label: "Place", style: "rank", cell: (result) => number(result.place) },
        { label: "Player", style: "text", heads: true, cell: (result) => result.name },
        { label: "Spent", style: "number wide-only", cell: (result) => amount(result.spent) },
        { label: "Won", style: "number", cell: (result) => amount(result.winnings) },
        { label: "Points", style: "number", cell: (result) => number(result.points, 2) },
      ]),
      h("p", { class: "muted small" }, [`From: ${sourceOf(night)}.`, ...night.notes].join(" ")),
      night.copies.some((copy) => copy.disagrees) && copies(night, page.can("edit") && ((copy) => edit("/pick", { copy: copy.id }))),
      page.can("edit") && h("div", { class: "row" }, action("Correct…", correct), night.corrected && action("Undo the corrections", () => edit("/revert"))),
    ];
  });
}

/** @type {(night: Night, pick: false | ((copy: NightCopy) => Promise<void>)) => HTMLElement} */
function copies(night, pick) {
  return h("div", { class: "stack tight" }, h("h3", {}, "Its copies disagree"),
    night.copies.map((copy, i) => h("div", { class: "suggestion stack tight" },
      h("p", {}, h("b", {}, sourceOf(copy)), i === 0 && " (in use)"),
      h("p", { class: "muted small" }, copy.results?.map((result) => `${number(result.place)}. ${result.name}`).join(", ")),
      pick && h("div", {}, action("Use this copy", () => pick(copy))))));
}
