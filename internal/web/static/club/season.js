import { confirmFirst, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { action, field, form, input, select } from "../ui/form.js";
import { counted } from "../ui/format.js";
import { notify } from "../ui/notify.js";
import { scoringFields } from "./scoring.js";
import { changeSeason, labels, refused, same } from "./season-store.js";

/** @import { NamedFormula, SavedSeason } from "api" */
/** @import { Page } from "../account/shell.js" */
/** @import { Entries } from "../ui/form.js" */

/** A season's numeric options, with their steps. */
const figures = /** @type {const} */ ([
  ["best_nights", 1], ["drop_worst", 1], ["min_nights", 1],
  ["attendance_points", "any"], ["knockout_points", "any"], ["free_buyin", "any"],
]);

/** @type {[string, string][]} */
const tieBreaks = [
  ["wins", "Most wins"], ["best_finishes", "Best finishes"],
  ["total_before_drops", "Total before drops"], ["best_night", "Best single night"],
  ["most_nights", "Most nights played"], ["fewest_nights", "Fewest nights played"], ["knockouts", "Most knockouts"],
  ["latest_night", "Better place on the latest night"], ["", "Nothing: they share the rank"],
];

/** The options that are saved together or not at all. @type {(keyof SavedSeason)[][]} */
const settings = [
  ["name"], ["from"], ["to"], ["formula", "expression", "table"], ["top_percent"], ["ties"], ["tie_breaks"],
  ...figures.map(([name]) => [name]),
];

/**
 * Asks for a season's rules, and saves those that were changed.
 * @param {Page} page
 * @param {NamedFormula[]} formulas
 * @param {SavedSeason} season without an id for a new one
 * @param {(id: string) => Promise<void>} show called with the season to show afterwards
 */
export function editSeason(page, formulas, season, show) {
  openDialog(season.id ? "Edit the season" : "New season", (close) => {
    const scoring = scoringFields(formulas, season);
    let seen = season;

    /**
     * Stops once if another device has set the same option otherwise.
     * @type {(entered: SavedSeason, latest: SavedSeason) => SavedSeason}
     */
    function changes(entered, latest) {
      /** @type {(x: SavedSeason, y: SavedSeason) => (names: (keyof SavedSeason)[]) => boolean} */
      const differ = (x, y) => (names) => names.some((name) => !same(x[name], y[name]));
      const changed = settings.filter(differ(entered, season));
      const contested = changed.filter(differ(latest, seen)).filter(differ(latest, entered));
      seen = latest;
      if (contested.length > 0) {
        void page.refresh();
        const theirs = contested.map((names) => describe(names, latest)).join(" and ");
        throw new Error(`Not saved yet: another device has changed ${theirs}. Save again to use yours.`);
      }
      return Object.fromEntries(changed.flat().map((name) => [name, entered[name]]));
    }
    /** @param {Entries} entries */
    async function submit(entries) {
      const entered = { ...rulesIn(entries), ...await scoring.read() };
      /** @type {SavedSeason} */
      const saved = await (season.id
        ? changeSeason(page, season, (latest) => changes(entered, latest))
        : page.api.send("POST", "/seasons", { ...season, ...entered }).catch((error) => refused(page, error)));
      close();
      notify("The season is saved.");
      await show(saved.id ?? "");
    }
    function offerDeletion() {
      close();
      confirmFirst({
        title: "Delete this season?", action: "Delete the season", text: "Its rules and adjustments are erased. Its nights stay.",
        work: () => page.api.send("DELETE", `/seasons/${season.id}`).then(() => void show(""), (error) => refused(page, error)),
      });
    }
    const leftOut = season.excluded_nights?.length ?? 0;
    return [
      form({ action: "Save the season", submit },
        input("Name", { name: "name", value: season.name, required: true, autofocus: true }),
        h("div", { class: "fields" },
          input("First day", { name: "from", type: "date", value: season.from }),
          input("Last day", { name: "to", type: "date", value: season.to })),
        !season.id && leftOut > 0 && h("p", { class: "muted small" },
          `This leaves out ${counted(leftOut, "night")} that your files put in another season.`),
        scoring.element,
        h("div", { class: "fields" }, figures.map(([name, step]) =>
          input(labels[name] ?? name, { name, type: "number", min: 0, step, value: season[name] || null, placeholder: "Optional" }))),
        tieFields(season)),
      season.id && page.can("manage") && action("Delete the season…", offerDeletion, { class: "link bad" }),
    ];
  });
}

/** @param {SavedSeason} season */
function tieFields({ ties = "best", tie_breaks: saved = ["wins", "best_finishes"] }) {
  const fewestShown = 3;
  const breaks = Array.from({ length: Math.max(saved.length, fewestShown) }, (_, i) => (saved[i] === "none" ? "" : saved[i] ?? ""));
  return h("details", {}, h("summary", {}, "Ties"), h("div", { class: "stack" },
    field(labels.ties ?? "",
      select({ name: "ties" }, [["best", "Earn the best of their places"], ["average", "Share their places’ points"]], ties)),
    breaks.map((chosen, i) => field(`Level on points: tie-break ${i + 1}`, select({ name: "tie_breaks" }, tieBreaks, chosen)))));
}

/** @param {Entries} entries */
function rulesIn(entries) {
  const breaks = new Set(entries.getAll("tie_breaks").filter(Boolean));
  return /** @type {SavedSeason} */ ({
    name: entries.text("name"), from: entries.text("from") || null, to: entries.text("to") || null,
    ...Object.fromEntries(figures.map(([name]) => [name, entries.number(name)])),
    ties: entries.text("ties"), tie_breaks: breaks.size > 0 ? [...breaks] : ["none"],
  });
}

/** @type {(names: (keyof SavedSeason)[], season: SavedSeason) => string} */
function describe(names, season) {
  const words = new Map(tieBreaks);
  const values = names.flatMap((name) => [season[name]].flat()).filter(Boolean).map(String);
  return `“${labels[names[0] ?? ""]}” to ${values.map((value) => words.get(value) ?? value).join(", ") || "nothing"}`;
}
