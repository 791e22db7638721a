import { confirmFirst } from "../ui/dialog.js";
import { counted } from "../ui/format.js";
import { edit } from "./stale.js";

/** @import { Profile } from "api" */
/** @import { Page } from "../account/shell.js" */

/**
 * Merges one player into another. Two who have met are most likely two people, so that is asked first.
 * @type {(page: Page, id: string, intoID: string, close?: () => void) => Promise<void>}
 */
export async function mergePlayers(page, id, intoID, close) {
  /** @type {[Profile, Profile]} */
  let both;
  try {
    both = await Promise.all([page.api.get(`/players/${id}`), page.api.get(`/players/${intoID}`)]);
  } catch (error) {
    return edit(page, () => Promise.reject(error), close);
  }
  const [player, into] = both;
  if (player.id !== id) {
    return edit(page, async () => `Nothing was changed: that player has been merged into ${player.name} meanwhile.`, close);
  }

  async function merge() {
    await page.api.send("POST", `/players/${id}/merge`, { into: into.id });
    return `${player.name} is merged into ${into.name}.`;
  }
  const nights = new Set(player.history.map((step) => step.night_id));
  const met = into.id === id ? 0 : into.history.filter((step) => nights.has(step.night_id)).length;
  if (met === 0) return edit(page, merge, close);
  close?.();
  confirmFirst({
    title: `Is ${player.name} really ${into.name}?`, action: "Merge all the same", work: () => edit(page, merge),
    text: `They both played in ${counted(met, "night")}, so they are most likely two people. `
      + "After a merge only the better place of each such night counts.",
  });
}
