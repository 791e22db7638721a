import { Api } from "../ui/api.js";
import { card } from "../ui/blocks.js";
import { lineChart } from "../ui/chart.js";
import { h } from "../ui/dom.js";
import { field, select } from "../ui/form.js";
import { absent, number } from "../ui/format.js";
import { Region } from "../ui/region.js";
import { reworded } from "./season-store.js";

/** @import { Curves, NamedFormula, Scoring } from "api" */

const ordinals = new Intl.PluralRules("en", { type: "ordinal" });

/** @param {number} place */
export function ordinal(place) {
  /** @type {Record<string, string>} */
  const endings = { one: "st", two: "nd", few: "rd" };
  return place + (endings[ordinals.select(place)] ?? "th");
}

/** @param {number} earned */
export function points(earned) {
  return Number.isNaN(earned) ? absent : number(earned, Number.isInteger(earned) ? 0 : 2);
}

/** With no games, the server makes some up. @type {(scoring: Scoring, games: {players: number, buyin: number}[]) => Promise<Curves>} */
export function curvesOf(scoring, games) {
  return new Api().send("POST", "/v1/formulas/preview", { formulas: [scoring], games }).catch(reworded);
}

/**
 * A graph of points by place, for made-up games.
 * @param {NamedFormula[]} formulas
 * @param {Scoring} own the season's scoring
 */
export function curvesCard(formulas, { formula, expression, table, top_percent }) {
  const region = new Region();
  const redraw = () => void region.show(draw);
  /** @type {[string, string][]} */
  const named = formulas.map(({ name }) => [name, name]);
  const choice = select({ onchange: redraw }, [["", "As in the standings"], ...named]);
  const players = h("input", { type: "number", min: 2, max: 2000, placeholder: "Optional", onchange: redraw });
  const buyIn = h("input", { type: "number", min: 0, step: "any", placeholder: "Optional", onchange: redraw });

  async function draw() {
    const scoring = choice.value ? { formula: choice.value } : { formula, expression, table, top_percent };
    const game = { players: Math.round(Number(players.value || 24)), buyin: Number(buyIn.value || 75) };
    return graph(await curvesOf(scoring, players.value || buyIn.value ? [game] : []));
  }
  redraw();
  return card({ title: "Points by place", about: "How a formula treats four made-up games, or one of your own." },
    field("Formula to draw", choice), region.element,
    h("div", { class: "fields" }, field("Players in your game", players), field("Its buy-in", buyIn)),
    h("p", { class: "small" }, h("a", { href: "/v1/formulas/preview.svg", target: "_blank" }, "Every named formula in one picture")));
}

/** The places run from last to first, since a chart reads out its end. @param {Curves} curves */
function graph({ games, formulas: [drawn] }) {
  if (!drawn) return null;
  const last = Math.max(...games.map((game) => game.players));
  const notes = new Set(drawn.curves.flatMap((curve) => curve.notes.map((note) => note.message)));
  return [
    lineChart({
      label: `Points by place under ${drawn.label}`,
      points: Array.from({ length: last }, (_, i) => last - i),
      x: { label: "Place", name: ordinal },
      series: games.map((game, i) =>
        ({ name: `${game.label}:`, value: (/** @type {number} */ place) => drawn.curves[i]?.points[place - 1] ?? NaN })),
      baseline: 0, format: points,
    }),
    [...notes].map((note) => h("p", { class: "muted small" }, note)),
  ];
}
