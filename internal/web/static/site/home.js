import { h } from "../ui/dom.js";
import { counted, day, number } from "../ui/format.js";
import { table } from "../ui/table.js";
import { clubIQPanel } from "../widget/clubiq.js";
import { resultColumns } from "./nights.js";
import { aside, loading, nightName, part, playerLink, shows } from "./parts.js";
import { briefColumns, unscored } from "./standings.js";

/** @import { Honours, ListNight, Table } from "api" */
/** @import { Site } from "./parts.js" */

const shown = 8;

/** @param {Site} site */
export async function homeView(site) {
  return [
    site.club.public === "full" && h("div", { class: "columns" },
      loading(() => leaders(site)), shows(site, "nights") && loading(() => latestNight(site))),
    shows(site, "records") && loading(() => champions(site)),
    loading(async () => h("section", { class: "part strength", "aria-label": "ClubIQ" }, clubIQPanel(await site.api.get("/clubiq")))),
  ];
}

/** @param {Site} site */
async function leaders(site) {
  /** @type {Table} */
  const standings = await site.api.get("/standings", { brief: true, limit: shown });
  const title = standings.season.name || "Standings";
  if (standings.items.length === 0) return part(title, unscored(standings) || aside("The table starts with the first night."));
  return part(title, unscored(standings), table(title, standings.items, briefColumns(site)),
    h("p", {}, h("a", { href: `${location.pathname}#standings` }, "The whole table")));
}

/** @param {Site} site */
async function latestNight(site) {
  /** @type {ListNight} */
  const { items: [night] } = await site.api.get("/nights", { order: "newest", limit: 1 });
  return night && part(`Latest night, ${nightName(night)}`,
    table("Latest night", night.results.slice(0, shown), resultColumns(site, night)),
    h("p", {}, h("a", { href: `#night/${night.id}` }, `${nightName(night)} in full`)));
}

/** @param {Site} site */
async function champions(site) {
  /** @type {Honours} */
  const records = await site.api.get("/records");
  const latest = records.champions.slice(0, 4);
  return latest.length > 0 && part("Champions", h("ul", { class: "plain champions" }, latest.map((champion) => h("li", {},
    h("p", { class: "eyebrow" }, champion.season || day(champion.to)),
    h("h3", {}, h("span", { class: "titles", "aria-hidden": "true" }, "★ "), playerLink(site, champion.player_id, champion.name)),
    aside(champion.points !== null && `${number(champion.points, 2)} points, `, counted(champion.wins, "win"))))));
}
