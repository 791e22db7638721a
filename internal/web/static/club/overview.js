import { card } from "../ui/blocks.js";
import { h } from "../ui/dom.js";
import { action } from "../ui/form.js";
import { number } from "../ui/format.js";
import { table } from "../ui/table.js";
import { clubIQPanel } from "../widget/clubiq.js";
import { playerColumns } from "../widget/lists.js";
import { typeNight } from "./night-entry.js";
import { nightLink } from "./night.js";
import { profileLink } from "./profile.js";

/** @import { ClubIq as ClubIQ, ListNight, ListRated } from "api" */

/** @type {import("../account/shell.js").View} */
export async function overview(page) {
  /** @type {[ClubIQ, ListRated, ListNight]} */
  const [clubIQ, players, nights] = await Promise.all([
    page.api.get("/clubiq"), page.api.get("/players", { limit: 5 }), page.api.get("/nights", { order: "newest", limit: 7 }),
  ]);
  const panel = h("section", { class: "card felt strength", "aria-label": "ClubIQ" }, clubIQPanel(clubIQ));
  if (nights.items.length === 0) {
    page.invite();
    return [page.can("edit") && h("p", { class: "row" }, "No files?", action("Type in a night", () => typeNight(page))), panel];
  }
  return [panel, h("div", { class: "columns" },
    players.items.length > 0 && card({ title: "Strongest players", tools: h("a", { href: "#players" }, "All players") },
      table("Strongest players", players.items, playerColumns((player) => profileLink(page, player)))),
    card({ title: "Latest nights", tools: h("a", { href: "#nights" }, "All nights") },
      table("Latest nights", nights.items, [
        { label: "Date", style: "nowrap", heads: true, cell: (night) => nightLink(page, night) },
        { label: "Winner", style: "text", cell: (night) => (night.counts ? night.winner : h("span", { class: "muted" }, "Not counted")) },
        { label: "Players", style: "number", cell: (night) => number(night.players) },
      ])))];
}
