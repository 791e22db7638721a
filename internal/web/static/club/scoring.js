// The fields that choose a season's formula, with what each place would earn by it.
import { Api } from "../ui/api.js";
import { messageOf } from "../ui/blocks.js";
import { h } from "../ui/dom.js";
import { field, select } from "../ui/form.js";
import { Region } from "../ui/region.js";
import { curvesOf, ordinal, points } from "./curves.js";
import { labels, reworded } from "./season-store.js";

/** @import { CheckedFormula, NamedFormula, SavedSeason, Scoring } from "api" */

const aboutMoney = "Money is taken without rake: of a buy-in of 220 with 20 of rake, a formula gets 200.";
const aboutInputs = "An expression can use players, place, rebuys, addons, knockouts, winnings, " +
  "buyin, spent, pool and rake, and with the rake left in, gross_buyin, gross_spent and gross_pool.";
const typingPause = 300;

/** Reads typed points by place, an expression or a name. @param {string} text @returns {Promise<Scoring>} */
export async function checkedScoring(text) {
  /** @type {CheckedFormula} */
  const { formula, expression, table } = await new Api().get("/v1/formulas/check", { formula: text }).catch(reworded);
  return { formula, expression, table };
}

/** @param {NamedFormula[]} formulas @param {SavedSeason} season */
export function scoringFields(formulas, season) {
  const savedText = season.expression?.replace(/\s+/g, " ") ?? season.table?.join(", ");
  /** @type {[string, string][]} */
  const named = formulas.map(({ name }) => [name, name]);
  const choice = select({ onchange: update }, [...named, ["", "Our own…"]],
    savedText ? "" : season.formula ?? formulas.find((formula) => formula.default)?.name);
  const about = h("p", { class: "muted small" });
  const ownInput = h("input",
    { value: savedText, required: true, spellcheck: "false", autocomplete: "off", autocapitalize: "off", oninput: previewSoon });
  const own = field("Points by place, or an expression", ownInput, "Such as 25, 18, 15, 12 or 10 * sqrt(players / place) - rebuys.");
  const top = h("input", { type: "number", min: 1, max: 100, value: season.top_percent, placeholder: "Optional", oninput: previewSoon });
  const preview = new Region();
  let pause = 0;

  /** What was saved is not checked again, since it may be older than the checks. @returns {Promise<Scoring>} */
  async function read() {
    const unset = { formula: undefined, expression: undefined, table: undefined, top_percent: Number(top.value) || undefined };
    if (choice.value) return { ...unset, formula: choice.value };
    if (ownInput.value === savedText) return { ...unset, expression: season.expression, table: season.table };
    if (!ownInput.value.trim()) throw new Error("Type the points, and see here what each place earns.");
    return { ...unset, ...await checkedScoring(ownInput.value) };
  }
  function previewSoon() {
    preview.element.ariaBusy = "true";
    clearTimeout(pause);
    pause = setTimeout(() => preview.refresh(), typingPause);
  }
  function update() {
    const formula = formulas.find(({ name }) => name === choice.value);
    const readsMoney = formula?.inputs.some((name) => ["buyin", "spent", "pool"].includes(name)) ?? true;
    about.textContent = [formula?.description ?? aboutInputs, readsMoney && aboutMoney].filter(Boolean).join(" ");
    own.hidden = ownInput.disabled = choice.value !== "";
    void preview.show(() =>
      read().then(pointsByPlace).catch((error) => h("p", { class: ownInput.value ? "notice warn" : "muted small" }, messageOf(error))));
  }
  update();
  return {
    read,
    element: h("div", { class: "stack tight" },
      field("Formula", choice), own, h("div", { role: "status" }, preview.element), about, field(labels.top_percent ?? "", top)),
  };
}

/** @param {Scoring} scoring */
async function pointsByPlace(scoring) {
  const game = { players: Math.min(Math.max(10, (scoring.table?.length ?? 0) + 1), 50), buyin: 20 };
  const { formulas } = await curvesOf(scoring, [game]);
  return h("div", { class: "notice stack tight" },
    h("p", { class: "muted small" }, `If ${game.players} players each pay ${game.buyin}, the places earn`),
    h("p", { class: "by-place" }, formulas[0]?.curves[0]?.points.map((earned, i) =>
      [h("span", {}, h("span", { class: "muted" }, ordinal(i + 1)), " ", h("b", {}, points(earned))), " "])));
}
