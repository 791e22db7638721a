import { Api } from "../ui/api.js";
import { confirmFirst, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { action, field, form, input, select } from "../ui/form.js";
import { notify } from "../ui/notify.js";

/** @import { CheckedFormula, NamedFormula, SavedSeason } from "api" */
/** @import { Entries } from "../ui/form.js" */

/** A season's numeric options, with their labels and steps. */
const figures = /** @type {const} */ ([
  ["best_nights", "Best nights to count", 1],
  ["drop_worst", "Worst nights to drop", 1],
  ["min_nights", "Nights for a rank", 1],
  ["top_percent", "Top % who score", 1],
  ["attendance_points", "Points for attending", "any"],
  ["knockout_points", "Points per knockout", "any"],
  ["free_buyin", "Buy-in for free nights", "any"],
]);

/**
 * Asks for a season's rules. Options that the form lacks are kept.
 * @param {import("../account/shell.js").Page} page
 * @param {NamedFormula[]} formulas
 * @param {SavedSeason} season empty for a new one
 * @param {(id: string) => Promise<void>} show called with the season to show afterwards
 */
export function editSeason({ api, can }, formulas, season, show) {
  const path = season.id ? `/seasons/${season.id}` : "/seasons";
  openDialog(season.id ? "Edit the season" : "New season", (close) => {
    /** @param {Entries} entries */
    async function submit(entries) {
      /** @type {CheckedFormula} */
      const { formula, expression, table } = await new Api().get("/v1/formulas/check", { formula: entries.text("formula") || entries.text("own") });
      /** @type {SavedSeason} */
      const saved = await api.send(season.id ? "PUT" : "POST", path, {
        ...season, formula, expression, table,
        name: entries.text("name"), from: entries.text("from") || null, to: entries.text("to") || null,
        ...Object.fromEntries(figures.map(([name]) => [name, entries.number(name)])),
      });
      close();
      notify("The season is saved.");
      await show(saved.id ?? "");
    }
    function offerDeletion() {
      close();
      confirmFirst({
        title: "Delete this season?", action: "Delete the season", text: "Its rules and adjustments are erased. Its nights stay.",
        work: () => api.send("DELETE", path).then(() => void show("")),
      });
    }
    return [
      form({ action: "Save the season", submit },
        input("Name", { name: "name", value: season.name, required: true, autofocus: true }),
        h("div", { class: "fields" },
          input("First day", { name: "from", type: "date", value: season.from }),
          input("Last day", { name: "to", type: "date", value: season.to })),
        scoringFields(formulas, season),
        h("div", { class: "fields" }, figures.map(([name, label, step]) =>
          input(label, { name, type: "number", step, value: season[name] || null, placeholder: "Optional" })))),
      season.id && can("manage") && action("Delete the season…", offerDeletion, { class: "link bad" }),
    ];
  });
}

/** @type {(formulas: NamedFormula[], season: SavedSeason) => HTMLElement} */
function scoringFields(formulas, season) {
  const ownText = season.expression ?? season.table?.join(", ");
  /** @type {[string, string][]} */
  const named = formulas.map(({ name }) => [name, name]);
  const choice = select({ name: "formula", onchange: update }, [...named, ["", "Our own…"]],
    ownText ? "" : season.formula ?? formulas.find((formula) => formula.default)?.name);
  const about = h("p", { class: "muted small", role: "status" });
  const ownInput = h("input", { name: "own", value: ownText, required: true, spellcheck: "false" });
  const own = field("Points by place, or an expression", ownInput, "Such as 25, 18, 15, 12 or 10 * sqrt(players / place) - rebuys.");

  function update() {
    about.textContent = formulas.find(({ name }) => name === choice.value)?.description ?? "";
    own.hidden = ownInput.disabled = choice.value !== "";
  }
  update();
  return h("div", { class: "stack tight" }, field("Formula", choice), about, own);
}
