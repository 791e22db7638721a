import { card } from "../ui/blocks.js";
import { h } from "../ui/dom.js";
import { check, form, input } from "../ui/form.js";
import { absent, number } from "../ui/format.js";
import { Region } from "../ui/region.js";
import { table } from "../ui/table.js";
import { checkedScoring } from "./scoring.js";
import { reworded } from "./season-store.js";

/** @import { ComparedPlayer, NamedFormula, Scoring, SideBySide } from "api" */
/** @import { Api } from "../ui/api.js" */
/** @import { Entries } from "../ui/form.js" */
/** @import { Column } from "../ui/table.js" */

/**
 * A season's standings under its own scoring, and beside them under others.
 * @param {Api} api
 * @param {NamedFormula[]} formulas
 * @param {string} season
 * @param {Scoring} own
 */
export function comparison(api, formulas, season, own) {
  const chosen = new Set(["linear", "neau", "pokerstars"].filter((name) => name !== own.formula));
  let topPercent = own.top_percent;
  let trial = "";
  const region = new Region();
  void region.show(async () => sideBySide(
    await api.all("/standings/compare", { season, own: true, formula: [trial, ...chosen], top_percent: topPercent }).catch(reworded)));

  /** @param {string} name */
  function toggle(name) {
    if (!chosen.delete(name)) chosen.add(name);
    void region.refresh();
  }
  function toggleTop() {
    topPercent = topPercent ? undefined : own.top_percent;
    void region.refresh();
  }
  /** @param {Entries} entries */
  async function tryOut(entries) {
    if (entries.text("trial")) await checkedScoring(entries.text("trial"));
    trial = entries.text("trial");
    await region.refresh();
  }
  return card({
    title: "Compare formulas",
    about: "Each player’s rank and points as they stand, and then had the same nights been scored another way.",
  },
    region.element,
    h("details", {}, h("summary", {}, "Choose the formulas"), h("div", { class: "stack" },
      own.top_percent ? check(`Only the top ${own.top_percent}% score under the others too`, { checked: true, onchange: toggleTop }) : null,
      form({ action: "Compare it", style: "", submit: tryOut },
        input("Points or an expression to try", { name: "trial", spellcheck: "false", autocapitalize: "off" })),
      h("div", { class: "choices" },
        formulas.map(({ name, description }) => check(name, { checked: chosen.has(name), onchange: () => toggle(name) }, description))))));
}

/** @param {SideBySide} compared */
function sideBySide({ formulas, items }) {
  /** @type {Column<ComparedPlayer>[]} */
  const columns = formulas.map(({ label }, i) => ({
    label, style: "number compared",
    cell({ standings: { [i]: standing } }) {
      return [
        h("b", { class: standing?.rank === 1 && "good" }, standing?.rank ? `#${standing.rank}` : absent),
        h("div", { class: "muted small" }, number(standing?.points, 2)),
      ];
    },
  }));
  const messages = new Set(formulas.flatMap(({ notes }) => notes.map((note) => note.message)));
  /** @param {string} message */
  const under = (message) =>
    formulas.filter(({ notes }) => notes.some((note) => note.message === message)).map(({ label }) => label).join(", ");
  return [
    table("Ranks by formula", items,
      [{ label: "Player", style: "text", heads: true, cell: (player) => player.name }, ...columns], { shown: 8 }),
    [...messages].map((message) => h("p", { class: "muted small" }, `${under(message)}: ${message}`)),
  ];
}
