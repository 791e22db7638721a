import { nightsView, nightView } from "./nights.js";
import { shows } from "./parts.js";
import { playersView, playerView } from "./players.js";
import { recordsView } from "./records.js";
import { standingsView } from "./standings.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Site } from "./parts.js" */

/** The views that a club has published, by name. @type {(site: Site) => Map<string, (site: Site, id: string) => Promise<Child>>} */
export function publishedViews(site) {
  const full = site.club.public === "full";
  /** @type {[string, (site: Site, id: string) => Promise<Child>, boolean][]} */
  const views = [
    ["standings", standingsView, full],
    ["nights", nightsView, shows(site, "nights")],
    ["night", nightView, shows(site, "nights")],
    ["players", playersView, full],
    ["player", playerView, shows(site, "profiles", "rivals")],
    ["records", recordsView, shows(site, "records")],
  ];
  return new Map(views.flatMap(([name, view, published]) => (published ? [[name, view]] : [])));
}
