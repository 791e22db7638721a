// Records and rivals, drawn as on the club's site, whether or not it has published them.
import { headToHead } from "../site/players.js";
import { recordsView } from "../site/records.js";
import { openDialog } from "../ui/dialog.js";
import { action } from "../ui/form.js";
import { loaded } from "../ui/region.js";

/** @import { Page } from "../account/shell.js" */

/** The site's views are not on this page, so nothing links to them. @type {(page: Page) => import("../site/parts.js").Viewer} */
function viewerOf({ api }) {
  return { api, compact: false, club: { public: "none", sections: [] }, link: (_, text) => text };
}

/** @param {Page} page */
export function recordsAction(page) {
  const open = () => openDialog("Records", () => loaded(() => recordsView(viewerOf(page))));
  return action("Records and champions", open, { "aria-haspopup": "dialog" });
}

/** @type {(page: Page, playerID: string) => HTMLElement} */
export function rivalsOf(page, playerID) {
  return loaded(async () => headToHead(viewerOf(page), await page.api.all(`/players/${playerID}/rivals`)));
}
