import { card, empty } from "../ui/blocks.js";
import { fill, h } from "../ui/dom.js";
import { action, input } from "../ui/form.js";
import { counted, day } from "../ui/format.js";
import { table } from "../ui/table.js";
import { playerColumns } from "../widget/lists.js";
import { recordsAction } from "./honours.js";
import { mergePlayers } from "./merge.js";
import { profileLink } from "./profile.js";

/** @import { Duplicate, ListDuplicate, ListRated } from "api" */
/** @import { Page, View } from "../account/shell.js" */

const extent = { shown: 25 };

/** @type {View} */
export async function playersView(page) {
  /** @type {[ListRated, ListDuplicate]} */
  const [{ items: players }, { items: duplicates }] = await Promise.all([page.api.all("/players"), page.api.all("/duplicates")]);
  if (players.length === 0) return empty("No players yet", "Players appear with their first night, and get a FeltIQ with their third.");

  const list = h("div");
  /** @param {string} search */
  function showMatches(search) {
    const matches = players.filter((player) => player.name.toLowerCase().includes(search.trim().toLowerCase()));
    fill(list, matches.length === 0 ? h("p", { class: "muted", role: "status" }, "No player has that name.") : table("Players", matches, [
      ...playerColumns((player) => profileLink(page, player)),
      { label: "Last played", style: "number muted wide-only", cell: (player) => day(player.last_played) },
    ], extent));
  }
  showMatches("");

  return [
    page.can("edit") && duplicates.length > 0 && card({
      title: "The same person?",
      about: "These names are alike, and never played the same night. A merge can be undone.",
    },
      h("ul", { class: "plain outcomes" }, duplicates.map((duplicate) => suggestion(page, duplicate)))),
    card({
      title: counted(players.length, "player"),
      about: "100 is the club’s average. A FeltIQ needs three nights, and is provisional (°) until seven."
        + (page.can("edit") ? " Open a player to rename or merge." : ""),
      tools: input("Find a player", { type: "search", oninput: (event) => showMatches(event.target.value) }),
    }, list, h("div", {}, recordsAction(page))),
  ];
}

/** @type {(page: Page, duplicate: Duplicate) => HTMLElement} */
function suggestion(page, { player, into }) {
  return h("li", {},
    h("p", {}, h("b", {}, player.name), ` (${counted(player.nights, "night")}) and `,
      h("b", {}, into.name), ` (${counted(into.nights, "night")})`),
    h("div", {}, action(`Merge into ${into.name}`, () => mergePlayers(page, player.id, into.id), { class: "link" })));
}
