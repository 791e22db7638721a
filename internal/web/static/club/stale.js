// What to say when a page is older than the club.
import { ApiError } from "../ui/api.js";
import { notify } from "../ui/notify.js";

/** @import { Page } from "../account/shell.js" */

/** @type {Record<string, string>} */
const causes = {
  not_found: "that night or player is no longer here",
  stale_revision: "the night has been changed since this page was loaded",
  copy_not_found: "that copy is no longer here",
  same_player: "the two are merged already",
  not_merged: "that merge is undone already",
};

/** Words an error that comes of somebody else's change, and throws any other. @param {unknown} error */
export function outdated(error) {
  const cause = error instanceof ApiError && causes[error.code ?? ""];
  if (!cause) throw error;
  return `Nothing was changed: ${cause}. The page is now up to date.`;
}

/**
 * Makes an edit, says how it went, and draws the page again.
 * @param {Page} page
 * @param {() => Promise<string>} work returns what to say
 * @param {() => void} [close] closes its dialog
 */
export async function edit(page, work, close) {
  const said = await work().catch(outdated);
  close?.();
  notify(said);
  await page.refresh();
}
