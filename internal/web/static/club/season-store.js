// Saves a change to a season on top of whatever other devices have saved.
import { ApiError } from "../ui/api.js";

/** @import { SavedSeason } from "api" */
/** @import { Page } from "../account/shell.js" */

/** What the page calls each thing that the API names. @type {Record<string, string>} */
export const labels = {
  name: "Name", from: "First day", to: "Last day",
  formula: "Formula", expression: "Our own formula", table: "Points by place", top_percent: "Top % who score",
  best_nights: "Best nights to count", drop_worst: "Worst nights to drop", min_nights: "Nights for a rank",
  attendance_points: "Points for attending", knockout_points: "Points per knockout", free_buyin: "Buy-in for free nights",
  ties: "Players who tie on a night", tie_breaks: "Tie-breaks", double_nights: "Double nights", excluded_nights: "Nights left out",
  adjustments: "Adjustments", player_id: "Player", points: "Points", reason: "Reason", date: "Date of an adjustment",
  players: "Players", buyin: "Buy-in",
};

/** Throws an error again, in the page's words. @param {unknown} error @returns {never} */
export function reworded(error) {
  if (!(error instanceof ApiError)) throw error;
  error.message = error.code === "not_found"
    ? "This season has been deleted on another device."
    : error.message
      .replace(/^(?:\w+\[\d+\]\.)?(\w+)(?:\[\d+\])?: /, (whole, name) => (labels[name] ? `${labels[name]}: ` : whole))
      .replace(/\b(?:best_nights|drop_worst|free_buyin)\b/g, (name) => `“${labels[name]}”`)
      .replace(/^(the night of \S+) \(.*?\)/, "$1")
      .replace(/, or null$/, ", or empty")
      .replace(/^./, (first) => first.toUpperCase());
  throw error;
}

/**
 * Rewords the refusal of a change, and brings the page up to date if it is behind.
 * @param {Page} page
 * @param {unknown} error
 * @returns {never}
 */
export function refused(page, error) {
  if (error instanceof ApiError && [404, 409].includes(error.status)) void page.refresh();
  reworded(error);
}

/**
 * @param {Page} page
 * @param {SavedSeason} season as the page knows it
 * @param {(latest: SavedSeason) => SavedSeason} change returns the options to set
 * @returns {Promise<SavedSeason>}
 */
export async function changeSeason(page, season, change) {
  const path = `/seasons/${season.id}`;
  for (let triesLeft = 3; ; triesLeft--) {
    try {
      /** @type {SavedSeason} */
      const latest = await page.api.get(path);
      return await page.api.send("PUT", path, { ...latest, ...change(latest) });
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "stale_revision" && triesLeft > 0)) refused(page, error);
    }
  }
}

/** Takes absent, empty and 0 for the same, as a season does. @type {(x: unknown, y: unknown) => boolean} */
export function same(x, y) {
  return JSON.stringify(x || null) === JSON.stringify(y || null);
}
