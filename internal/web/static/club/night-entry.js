import { awaitOutcome, sender } from "../account/transfer.js";
import { openDialog } from "../ui/dialog.js";
import { check } from "../ui/form.js";
import { notify } from "../ui/notify.js";
import { nightForm, today } from "./night-form.js";

/** @import { ListRated, Night } from "api" */
/** @import { Page } from "../account/shell.js" */
/** @import { Api } from "../ui/api.js" */

/** Asks for a night. @param {Page} page */
export async function typeNight({ api, refresh }) {
  /** @type {ListRated} */
  const { items: players } = await api.all("/players");
  // The same id on every try, so that a save whose reply was lost cannot count twice.
  const id = `typed-${Date.now().toString(36)}`;
  openDialog("Type in a night", (close) => nightForm({
    api, players, start: { date: today(), buyin: null, prize_pool: null, rows: [] },
    async save({ rows, ...facts }, entries) {
      const results = rows.map(({ name, place, money }) => ({ name, place, ...money }));
      const done = await send(api, { id, ...facts, practice: entries.has("practice"), results });
      close();
      notify(done);
      await refresh();
    },
  }, check("Practice", { name: "practice" }, "It is listed, but gives no points and no rating.")));
}

/**
 * Sends a night as a file, because a night posted live could never be removed.
 * @type {(api: Api, night: {date: string, practice: boolean, [field: string]: unknown}) => Promise<string>}
 */
async function send(api, night) {
  /** @type {Night} */
  const preview = await api.send("POST", "/nights?preview=true", night);
  if (!preview.counts && !night.practice) throw new Error(preview.why ?? "This night would not count.");
  const file = new File([JSON.stringify(night)], `typed-${night.date}.json`);
  const sent = await sender(api, file.name, async () => file)(() => {});
  const { status, added, skipped, problems } = await awaitOutcome(api, sent.id);
  /** @param {string} code */
  const reports = (code) => problems?.some((problem) => problem.code === code);

  if (reports("practice")) return "The practice night is saved. It does not count.";
  if (status !== "done" || skipped) throw new Error(problems?.[0]?.message ?? "The night could not be saved.");
  if (reports("removed")) return "That night was here, and is removed. Put it back to count it.";
  if (reports("copies_disagree")) return "That night was here already, with other results. It is marked for review.";
  if (reports("possible_duplicate")) return "The night is saved, but another is much like it and both count. If they are one, remove one.";
  return added ? "The night is saved." : "That night was here already.";
}
