import { ApiError } from "../ui/api.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { amount } from "../ui/format.js";
import { notify } from "../ui/notify.js";
import { nameKey, nightForm, today } from "./night-form.js";
import { outdated } from "./stale.js";

/** @import { Correction, ListRated, Night, NightResult, ResultChange } from "api" */
/** @import { Page } from "../account/shell.js" */
/** @import { Entered } from "./night-form.js" */
/** @import { Row } from "./results-editor.js" */

/**
 * Asks for a night's corrections, and sends only those.
 * @type {(page: Page, id: string, closeOpener: () => void) => Promise<void>}
 */
export async function correctNight(page, id, closeOpener) {
  const { api } = page;
  const path = `/nights/${id}`;
  /** @type {[Night, ListRated]} */
  const [opened, { items: players }] = await Promise.all([api.get(path), api.all("/players")]);
  closeOpener();
  openDialog("Correct the night", (close) => {
    const body = h("div", { class: "stack" });

    /** @type {(night: Night, unsaved?: Correction, gone?: string[]) => void} */
    function show(night, unsaved, gone = []) {
      const moneyShown = unsaved?.changes?.some((change) => ["spent", "winnings", "knockouts", "clear"].some((field) => field in change));
      const notice = unsaved && h("p", { class: "notice warn", role: "alert", tabindex: -1 },
        "Nothing is saved yet: this night was changed while you had it open. "
        + "Here it is as it now stands, with your changes. Check it, and save again.",
        gone.map((name) => ` ${name} is no longer in it, so that change is left out.`));
      fill(body, notice,
        nightForm({ api, players, start: enteredOf(night, unsaved ?? {}), moneyShown, save: (entered) => save(night, entered) }));
      notice?.focus();
    }

    /** @type {(night: Night, entered: Entered) => Promise<void>} */
    async function save(night, entered) {
      const correction = correctionOf(night, entered);
      const isEmpty = Object.keys(correction).length === 0;
      try {
        /** @type {Night} */
        const now = isEmpty ? night : await api.send("PATCH", path, { ...correction, revision: night.revision ?? undefined });
        notify(outcome(night, now, correction));
      } catch (error) {
        if (error instanceof ApiError && ["stale_revision", "not_in_night"].includes(error.code ?? "")) {
          void page.refresh();
          /** @type {Night} */
          const latest = await api.get(path);
          return show(latest, correction, goneFrom(latest, night, correction));
        }
        notify(outdated(error));
      }
      close();
      await page.refresh();
    }

    show(opened);
    return body;
  });
}

/** Names those whom a correction changes, but who have left the night. @type {(now: Night, before: Night, made: Correction) => string[]} */
function goneFrom(now, before, { changes }) {
  const changed = new Set(changes?.filter((change) => !change.remove).map((change) => change.player_id));
  const present = new Set(now.results.map((result) => result.player_id));
  return before.results.filter(({ player_id: id }) => changed.has(id) && !present.has(id)).map((result) => result.name);
}

/** @type {(before: Night, now: Night, correction: Correction) => string} */
function outcome(before, now, { clear }) {
  if (clear?.includes("prize_pool") && now.prize_pool !== null) {
    return `Saved. With none given, the prize pool is what the players put in: ${amount(now.prize_pool)}.`;
  }
  if (now.revision === before.revision && now.counts === before.counts && now.disputed === before.disputed) return "Nothing was changed.";
  return now.counts ? "The night is corrected." : `The night is corrected, but does not count. ${now.why}`;
}

/** What was entered that the night does not say already. @type {(night: Night, entered: Entered) => Correction} */
function correctionOf(night, entered) {
  /** @type {Correction} */
  const correction = {};
  if (entered.date !== night.date) correction.date = entered.date;
  for (const field of /** @type {const} */ (["buyin", "prize_pool"])) {
    if (entered[field] === night[field]) continue;
    if (entered[field] === null) (correction.clear ??= []).push(field);
    else correction[field] = entered[field];
  }
  const changes = changesOf(night, entered.rows);
  if (changes.length > 0) correction.changes = changes;
  return correction;
}

/** A row is the result of whoever it names, or else of whoever it used to. @type {(night: Night, rows: Row[]) => ResultChange[]} */
function changesOf(night, rows) {
  const unclaimed = new Map(night.results.map((result) => [nameKey(result.name), result]));
  /** @param {string} name */
  function claim(name) {
    const result = unclaimed.get(nameKey(name));
    unclaimed.delete(nameKey(name));
    return result;
  }
  const byName = rows.map((row) => claim(row.name));
  // Giving the places is what makes such a night count.
  const vouching = night.reason === "span_too_long" || night.reason === "unfinished";
  const changes = rows.map((row, i) => {
    const old = byName[i] ?? (row.was && claim(row.was.name));
    /** @type {ResultChange} */
    const change = moneyChanges(old, row);
    if (!byName[i]) change.name = row.name;
    if (row.place !== null && (row.place !== old?.place || vouching)) change.place = row.place;
    return Object.keys(change).length > 0 ? [{ player_id: old?.player_id, ...change }] : [];
  });
  return [...changes.flat(), ...[...unclaimed.values()].map((gone) => ({ player_id: gone.player_id, remove: true }))];
}

/** @type {(old: NightResult | undefined, row: Row) => ResultChange} */
function moneyChanges(old, { money }) {
  /** @type {ResultChange} */
  const change = {};
  if (!money) return change;
  for (const field of /** @type {const} */ (["spent", "winnings"])) {
    if (money[field] === (old?.[field] ?? null)) continue;
    if (money[field] === null) (change.clear ??= []).push(field);
    else change[field] = money[field];
  }
  if ((money.knockouts ?? 0) !== (old?.knockouts ?? 0)) change.knockouts = money.knockouts ?? 0;
  return change;
}

/** The form's content for a night, with a correction that is yet to be saved. @type {(night: Night, correction: Correction) => Entered} */
function enteredOf(night, { date, buyin, prize_pool: pool, clear, changes = [] }) {
  /** @type {(change: ResultChange, was?: NightResult) => Row} */
  const row = (change, was) => ({
    was, name: change.name ?? was?.name ?? "", place: change.place ?? was?.place ?? null,
    money: {
      spent: change.clear?.includes("spent") ? null : change.spent ?? was?.spent ?? null,
      winnings: change.clear?.includes("winnings") ? null : change.winnings ?? was?.winnings ?? null,
      knockouts: (change.knockouts ?? was?.knockouts) || null,
    },
  });
  const byPlayer = new Map(changes?.map((change) => [change.player_id, change]));
  const kept = night.results.filter((result) => !byPlayer.get(result.player_id)?.remove);
  const added = changes?.filter((change) => !change.player_id) ?? [];
  return {
    date: date ?? night.date ?? today(),
    buyin: clear?.includes("buyin") ? null : buyin ?? night.buyin,
    prize_pool: clear?.includes("prize_pool") ? null : pool ?? night.prize_pool,
    rows: [...kept.map((result) => row(byPlayer.get(result.player_id) ?? {}, result)), ...added.map((change) => row(change))],
  };
}
