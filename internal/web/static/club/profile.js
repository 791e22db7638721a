import { part } from "../site/parts.js";
import { careerFigures, feltIQChart } from "../site/players.js";
import { ApiError } from "../ui/api.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { action, field, form, input, select } from "../ui/form.js";
import { counted, number } from "../ui/format.js";
import { loaded } from "../ui/region.js";
import { figures } from "../ui/table.js";
import { feltIQRing, uncertainty } from "../widget/lists.js";
import { rivalsOf } from "./honours.js";
import { mergePlayers } from "./merge.js";
import { edit } from "./stale.js";

/** @import { ListRated, Profile, Rated } from "api" */
/** @import { Page } from "../account/shell.js" */
/** @import { Child } from "../ui/dom.js" */
/** @typedef {(method: string, path: string, body: object | undefined, done: string) => Promise<void>} Edit */

/** @type {(page: Page, player: Rated) => HTMLElement} */
export function profileLink(page, player) {
  return action(player.name, () => openProfile(page, player),
    { class: "link", "aria-haspopup": "dialog", "data-key": `player-${player.id}` });
}

/** @type {(page: Page, player: Rated) => void} */
function openProfile(page, { id, name }) {
  openDialog(name, (close) => loaded(async () => {
    /** @type {[Profile, ListRated]} */
    const [profile, { items: players }] = await Promise.all([page.api.get(`/players/${id}`), page.api.all("/players")]);
    /** @type {Edit} */
    const change = (method, path, body, done) => edit(page, () => page.api.send(method, `/players/${path}`, body).then(() => done), close);
    return [
      rating(profile),
      page.can("edit") && [
        names(profile, players, change, (into) => mergePlayers(page, profile.id, into, close)),
        releaseForm(page, profile, close),
      ],
      profile.career && part("Career", careerFigures(profile.nights, profile.career)),
      rivalsOf(page, profile.id),
    ];
  }));
}

/** @param {Profile} profile */
function rating(profile) {
  return [
    h("div", { class: "row profile" }, feltIQRing(profile, "FeltIQ"), figures([
      [profile.provisional ? "Margin, provisional" : "Margin", uncertainty(profile)],
      ["Nights", number(profile.nights)],
      ["Wins", number(profile.history.filter((step) => step.place === 1).length)],
    ])),
    feltIQChart(profile),
  ];
}

/** @type {(profile: Profile, players: Rated[], change: Edit, merge: (into: string) => Promise<void>) => Child} */
function names({ id, name, former_names: formerNames, merged }, players, change, merge) {
  const others = players.filter((other) => other.id !== id).toSorted((a, b) => a.name.localeCompare(b.name));
  /** @type {[string, string][]} */
  const options = others.map((other) => [other.id, `${other.name} (${counted(other.nights, "night")})`]);
  return [
    formerNames.length > 0 && h("p", { class: "muted small" }, `Also known as ${formerNames.join(", ")}.`),
    merged.map((other) => h("div", {},
      action(`Undo the merge of ${other.name}`,
        () => change("POST", `${other.id}/unmerge`, undefined, "The merge is undone."), { class: "link" }))),
    h("div", { class: "fields renaming suggestion" },
      form(
        { action: "Rename", style: "", submit: (entries) => change("PATCH", id, { name: entries.text("name") }, "The player is renamed.") },
        input("Name", { name: "name", value: name, required: true, maxlength: 100 }, "The old name still matches.")),
      others.length > 0 && form(
        { action: "Merge", style: "", submit: (entries) => merge(entries.text("into")) },
        field("Merge into", select({ name: "into", required: true }, [["", "Choose a player"], ...options]),
          "The nights move to that player."))),
  ];
}

/** Frees a name that a rename gave, which would take a newcomer's results. @type {(page: Page, of: Profile, close: () => void) => Child} */
function releaseForm(page, { id, name, former_names: formerNames, merged }, close) {
  /** @type {[string, string][]} */
  const options = formerNames.filter((former) => !merged.some((other) => other.name === former)).map((former) => [former, former]);
  /** @param {string} former */
  async function release(former) {
    await page.api.send("POST", `/players/${id}/unmerge`, { name: former }).catch((error) => {
      if (!(error instanceof ApiError && error.code === "not_merged")) throw error;
      throw new Error(`Nothing was changed: ${former} is the name that ${name} first had, or is released already.`);
    });
    return `${former} no longer means ${name}.`;
  }
  return options.length > 0 && h("details", {}, h("summary", {}, "Release a former name"), form(
    { action: "Release", style: "", submit: (entries) => edit(page, () => release(entries.text("former")), close) },
    field("Former name", select({ name: "former" }, options),
      "Nights under it become another player’s. The name that a player first had cannot be released.")));
}
