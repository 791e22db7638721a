// The form that a night is typed or corrected in.
import { h } from "../ui/dom.js";
import { form, input } from "../ui/form.js";
import { day } from "../ui/format.js";
import { moneyBox, resultsEditor } from "./results-editor.js";

/** @import { Night, Rated } from "api" */
/** @import { Api } from "../ui/api.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Entries } from "../ui/form.js" */
/** @import { Row } from "./results-editor.js" */
/** @typedef {{date: string, buyin: number | null, prize_pool: number | null, rows: Row[]}} Entered */

/**
 * What looks like a slip is saved only at the second try.
 * @param {object} options
 * @param {Api} options.api
 * @param {Rated[]} options.players
 * @param {Entered} options.start
 * @param {boolean} [options.moneyShown]
 * @param {(entered: Entered, entries: Entries) => Promise<unknown>} options.save
 * @param {Child[]} more fields
 */
export function nightForm({ api, players, start, moneyShown = false, save }, ...more) {
  const editor = resultsEditor(players, start.rows, moneyShown);
  const known = new Set([...players, ...start.rows].map(({ name }) => nameKey(name)));
  const money = { ...moneyBox, placeholder: "Optional" };
  let warnedOf = "";

  /** @param {Entries} entries */
  async function submit(entries) {
    const [date, rows] = [entries.text("date"), editor.read()];
    const unplaced = rows.find((row) => row.place === null);
    if (rows.length === 0) throw new Error("Type in the players, from the winner down.");
    if (unplaced) throw new Error(`Give ${unplaced.name} a place.`);
    const doubts = [date !== start.date && doubtOfDate(date), ...await doubtsOfNames(api, rows, known)].filter(Boolean).join(" ");
    if (doubts && doubts !== warnedOf) {
      warnedOf = doubts;
      throw new Error(`${doubts} If that is right, save again.`);
    }
    await save({ date, buyin: entries.number("buyin") ?? null, prize_pool: entries.number("prize_pool") ?? null, rows }, entries);
  }
  return form({ action: "Save the night", submit },
    h("div", { class: "fields" },
      input("Date",
        { name: "date", type: "date", required: true, autofocus: true, min: "1970-01-01", max: "2099-12-31", value: start.date }),
      input("Buy-in", { ...money, name: "buyin", value: start.buyin }),
      input("Prize pool", { ...money, name: "prize_pool", value: start.prize_pool })),
    more, editor.element);
}

/** What two spellings of one name have in common. @param {string} name */
export function nameKey(name) {
  return name.normalize("NFKC").toLowerCase().replace(/\s/g, "").replaceAll("’", "'");
}

export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {string} date */
function doubtOfDate(date) {
  const longAgo = 10;
  if (date > today()) return `${day(date)} is in the future, and ClubIQ goes by the latest night.`;
  return parseInt(today()) - parseInt(date) > longAgo && `${day(date)} is over ${longAgo} years ago.`;
}

/**
 * A new name may be a player's former one, which only the server can tell.
 * @type {(api: Api, rows: Row[], known: Set<string>) => Promise<string[]>}
 */
async function doubtsOfNames(api, rows, known) {
  const names = rows.map((row) => row.name).filter((name) => !known.has(nameKey(name)));
  if (names.length === 0) return [];
  /** @type {Night} */
  const { results, notes } = await api.send("POST", "/nights?preview=true", {
    id: "names", date: "1970-01-01", practice: true, results: names.map((name, i) => ({ name, place: i + 1 })),
  });
  if (results.length < names.length) throw new Error(`${notes.join(" ")} List each player once.`);
  return names.flatMap((name, i) => {
    const owner = results[i]?.name ?? name;
    if (nameKey(owner) === nameKey(name)) return [];
    const advice = "A newcomer needs a name that nobody has had, such as one with an initial.";
    const isListed = rows.some((row) => nameKey(row.name) === nameKey(owner));
    if (isListed) throw new Error(`${name} is a former name of ${owner}, who is listed too. ${advice}`);
    return [`${name} is a former name of ${owner}, who will get this result. ${advice}`];
  });
}
