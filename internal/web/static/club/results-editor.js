import { h } from "../ui/dom.js";
import { check } from "../ui/form.js";

/** @import { NightResult, Rated } from "api" */

/** @typedef {{spent: number | null, winnings: number | null, knockouts: number | null}} Money */
/**
 * @typedef {object} Row
 * @property {string} name
 * @property {number | null} place
 * @property {Money} [money] is read only while it is shown
 * @property {NightResult} [was] the result that the row started from
 */

export const moneyBox = { type: "number", min: 0, max: 1e12, step: "any" };

/**
 * A row for each finisher, and always an empty one more.
 * @param {Rated[]} players whose names are suggested
 * @param {Row[]} start
 * @param {boolean} moneyShown
 */
export function resultsEditor(players, start, moneyShown) {
  const list = h("ol", { class: "plain stack tight" });
  const withMoney = check("Enter spend, prizes and knockouts too", { name: "with_money", checked: moneyShown });
  /** @type {(() => Row)[]} */
  const rows = [];

  /** @param {Row} [given] */
  function addRow(given) {
    const row = rows.length + 1;
    /** @type {(label: string, value: number | null | undefined) => HTMLInputElement} */
    const figure = (label, value) => h("input", { ...moneyBox, value, "aria-label": `${label}, row ${row}` });
    const place = h("input", { type: "number", min: 1, max: 10_000, value: given ? given.place : row, "aria-label": `Place, row ${row}` });
    const name = h("input", {
      value: given?.name, list: "known-players", autocomplete: "off", maxlength: 100, placeholder: row === 1 ? "The winner" : "",
      "aria-label": `Player, row ${row}`, oninput: () => row === rows.length && addRow(),
    });
    const spent = figure("Spent", given?.money?.spent);
    const won = figure("Won", given?.money?.winnings);
    const knockouts = figure("KOs", given?.money?.knockouts);
    const boxes = Object.entries({ Spent: spent, Won: won, KOs: knockouts }).map(([label, box]) =>
      h("label", {}, h("span", { class: "muted small" }, label), box));
    list.append(h("li", { class: "result-row", onkeydown: moveOn }, place, name, h("div", { class: "money" }, boxes)));

    rows.push(() => ({
      name: name.value.trim(), place: numberIn(place), was: given?.was,
      money: withMoney.querySelector("input")?.checked
        ? { spent: numberIn(spent), winnings: numberIn(won), knockouts: numberIn(knockouts) }
        : undefined,
    }));
  }

  start.forEach(addRow);
  const fewestThatCount = 4;
  do addRow(); while (rows.length < fewestThatCount);

  const hint = start.length > 0 ? " A prize that you leave alone stays with its place." : "";
  return {
    element: h("fieldset", { class: "results stack tight" }, h("legend", {}, "Place and player"),
      h("p", { class: "muted small" }, `Give players who tied the same place. A row with no name is left out.${hint}`),
      withMoney, list,
      h("datalist", { id: "known-players" }, players.map((player) => h("option", { value: player.name })))),
    read: () => rows.map((read) => read()).filter((row) => row.name),
  };
}

/** @param {HTMLInputElement} box */
function numberIn(box) {
  return box.value === "" ? null : box.valueAsNumber;
}

/** Enter goes to the next name. It would otherwise save half a night. @param {KeyboardEvent & {currentTarget: Element}} event */
function moveOn(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const next = event.currentTarget.nextElementSibling?.querySelector("[list]");
  if (next instanceof HTMLElement) next.focus();
}
