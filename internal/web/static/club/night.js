import { withQuery } from "../ui/api.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { action } from "../ui/form.js";
import { amount, day, number } from "../ui/format.js";
import { figures, table } from "../ui/table.js";
import { correctNight } from "./correction.js";
import { today } from "./night-form.js";
import { edit } from "./stale.js";

/** @import { Night, NightCopy } from "api" */
/** @import { Page } from "../account/shell.js" */
/** @import { Attributes } from "../ui/dom.js" */

/** @param {Night | NightCopy} night */
export function sourceOf(night) {
  return night.file ?? "Posted live";
}

/** @param {Night} night */
export function isInFuture(night) {
  return night.counts && (night.date ?? "") > today();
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
  return action(label, () => edit(page, async () => {
    await page.api.send(method, `/nights/${night.id}${path}`);
    return `The night of ${day(night.date)} ${done}.`;
  }), { ...attributes, "aria-label": `${label} ${day(night.date)}`, "data-key": `removal-${night.id}` });
}

/** @type {(page: Page, night: Night) => void} */
function openNight(page, night) {
  openDialog([day(night.date), night.title ?? night.night].filter(Boolean).join(" · "), (close) => {
    const revision = night.revision ?? undefined;
    /** @type {(method: string, path: string, body?: object) => Promise<void>} */
    const change = (method, path, body) => edit(page, async () => {
      await page.api.send(method, `/nights/${night.id}${path}`, body);
      return "The night is changed.";
    }, close);
    const correct = () => correctNight(page, night.id, close).catch((error) => edit(page, () => Promise.reject(error), close));
    return [
      night.why && h("p", { class: "notice warn" }, night.why),
      isInFuture(night) && h("p", { class: "notice warn" }, "Its date is in the future. ClubIQ goes by the latest night, so correct it."),
      night.possible_duplicate_of &&
        h("p", { class: "notice warn" }, "Another night is nearly the same. If they are one tournament, remove one."),
      figures([["Players", number(night.players)], ["Buy-in", amount(night.buyin)], ["Prize pool", amount(night.prize_pool)]]),
      night.rake > 0 && h("p", { class: "muted small" }, `The buy-in includes ${amount(night.rake)} of rake.`),
      table("Results", night.results, [
        { label: "Place", style: "rank", cell: (result) => number(result.place) },
        { label: "Player", style: "text", heads: true, cell: (result) => result.name },
        { label: "Spent", style: "number wide-only", cell: (result) => amount(result.spent) },
        { label: "Won", style: "number", cell: (result) => amount(result.winnings) },
        { label: "Points", style: "number", cell: (result) => number(result.points, 2) },
      ]),
      h("p", { class: "muted small" }, [`From: ${sourceOf(night)}.`, ...night.notes].join(" ")),
      night.copies.some((copy) => copy.disagrees) &&
        copies(night, page.can("edit") && ((copy) => change("POST", "/pick", { copy: copy.id, revision }))),
      page.can("edit") && h("div", { class: "row" },
        action("Correct…", correct),
        night.corrected && night.disputed && action("Keep the corrections", () => change("PATCH", "", { changes: [], revision })),
        night.corrected && action("Undo the corrections", () => change("POST", withQuery("/revert", { revision })))),
    ];
  });
}

/** @type {(night: Night, pick: false | ((copy: NightCopy) => Promise<void>)) => HTMLElement} */
function copies(night, pick) {
  return h("div", { class: "stack tight" }, h("h3", {}, "Its copies disagree"),
    night.copies.map((copy, i) => h("div", { class: "suggestion stack tight" },
      h("p", {}, h("b", {}, sourceOf(copy)), i === 0 && " (in use)"),
      copy.differences && h("ul", { class: "small", "aria-label": "How it differs from the copy in use" },
        copy.differences.map((each) => h("li", {}, each))),
      h("p", { class: "muted small" }, copy.results?.map((result) => `${number(result.place)}. ${result.name}`).join(", ")),
      pick && h("div", {}, action("Use this copy", () => pick(copy))))));
}
