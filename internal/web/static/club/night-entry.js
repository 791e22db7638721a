import { awaitOutcome, sender } from "../account/transfer.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { form, input } from "../ui/form.js";
import { notify } from "../ui/notify.js";
import { resultsEditor } from "./results-editor.js";

/** @import { GivenResult, ListRated, Night } from "api" */
/** @import { Page } from "../account/shell.js" */
/** @typedef {{date: string, buyin?: number, prize_pool?: number, results: GivenResult[]}} Entered */

/** Asks for a night. It is sent as a file, because a night posted live could never be removed. @param {Page} page */
export function typeNight(page) {
  // The same id on every try, so that a save whose reply was lost cannot count twice.
  const id = `typed-${Date.now().toString(36)}`;
  return openEditor(page, "Type in a night", null, async (entered) => {
    const night = { id, ...entered };
    /** @type {Night} */
    const preview = await page.api.send("POST", "/nights?preview=true", night);
    if (!preview.counts) throw new Error(preview.why ?? "This night would not count.");
    const file = new File([JSON.stringify(night)], `typed-${entered.date}.json`);
    const sent = await sender(page.api, file.name, async () => file)(() => {});
    const upload = await awaitOutcome(page.api, sent.id);
    if (upload.status !== "done" || upload.skipped) throw new Error(upload.problems?.[0]?.message ?? "The night could not be saved.");
    return upload.added ? "The night is saved." : "That night was here already. If the two differ, it is marked for review.";
  });
}

/** @type {(page: Page, night: Night) => Promise<void>} */
export function correctNight(page, night) {
  return openEditor(page, "Correct the night", night, async (entered) => {
    // A pool that was only worked out from the spends is to go on following them.
    await page.api.send("PATCH", `/nights/${night.id}`, {
      ...entered,
      buyin: entered.buyin === night.buyin ? undefined : entered.buyin,
      prize_pool: entered.prize_pool === night.prize_pool ? undefined : entered.prize_pool,
    });
    return "The night is corrected.";
  });
}

/** @type {(page: Page, title: string, night: Night | null, save: (entered: Entered) => Promise<string>) => Promise<void>} */
async function openEditor(page, title, night, save) {
  /** @type {ListRated} */
  const { items: players } = await page.api.all("/players");
  const editor = resultsEditor(players, night?.results ?? []);
  const money = { type: "number", min: 0, step: "any", placeholder: "Optional" };
  openDialog(title, (close) => form({
    action: "Save the night",
    async submit(entries) {
      const done = await save({ date: entries.text("date"), buyin: entries.number("buyin"), prize_pool: entries.number("prize_pool"), results: editor.read() });
      close();
      notify(done);
      await page.refresh();
    },
  },
  h("div", { class: "fields" },
    input("Date", { name: "date", type: "date", required: true, autofocus: true, value: night?.date ?? today() }),
    input("Buy-in", { ...money, name: "buyin", value: night?.buyin }),
    input("Prize pool", { ...money, name: "prize_pool", value: night?.prize_pool })),
  editor.element));
}

function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
