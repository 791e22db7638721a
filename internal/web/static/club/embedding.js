// The lines that put a club on another website, and their preview.
import { shows } from "../site/parts.js";
import { withQuery } from "../ui/api.js";
import { card } from "../ui/blocks.js";
import { fill, h } from "../ui/dom.js";
import { check, Entries, field, select } from "../ui/form.js";
import { copyable } from "../ui/notify.js";
import "../widget/element.js";

/** @import { ClubAccount } from "api" */
/** @import { Child } from "../ui/dom.js" */

/** An iframe cannot fit itself to its content. These are the pixels that each part needs on a phone. @type {Record<string, number>} */
const heights = { frame: 90, panel: 740, players: 440, standings: 430, nights: 350, records: 760, seasons: 60 };

/** @type {(club: ClubAccount) => Child} */
export function embedding(club) {
  const sections = /** @type {const} */ (["nights", "records"]).filter((name) => shows({ club }, name));
  const lists = club.public === "full" ? ["players", "standings", ...sections] : [];
  const preview = h("div");
  const lines = h("div", { class: "stack" });
  const options = h("form", { class: "stack tight", onchange: update },
    field("Colours", select({ name: "theme" }, [["", "Follow the visitor’s setting"], ["light", "Light"], ["dark", "Dark"]])),
    lists.map((name) => check(`Show the ${name}`, { name: "show", value: name })),
    lists.length > 0 && [
      check("Let visitors choose the season", { name: "season", value: "choose" }),
      check("Leave out ClubIQ", { name: "panel", value: "none" }),
    ]);

  function update() {
    const entries = new Entries(options);
    const show = entries.getAll("show").map(String);
    const chosen = {
      club: club.id, show: show.join(" "), season: entries.text("season"),
      panel: show.length > 0 ? entries.text("panel") : "", theme: entries.text("theme"),
    };
    const widget = document.createElement("club-iq");
    widget.setAttribute("fresh", "");
    let attributes = "";
    for (const [name, value] of Object.entries(chosen)) {
      if (!value) continue;
      widget.setAttribute(name, value);
      attributes += ` ${name}="${value}"`;
    }
    const pickers = chosen.season ? show.filter((name) => name === "standings" || name === "nights").map(() => "seasons") : [];
    const height = ["frame", chosen.panel ? "" : "panel", ...show, ...pickers].reduce((sum, part) => sum + (heights[part] ?? 0), 0);
    const frame = location.origin + withQuery("/embed", chosen).replaceAll("&", "&amp;");
    const badge = `${location.origin}/v1/clubs/${club.id}/badge.svg`;
    const freshBadge = withQuery(badge, { theme: chosen.theme, at: Date.now() });
    fill(preview, widget);
    fill(lines,
      copyable("Copy the line", `<script src="${location.origin}/embed.js" async></script><club-iq${attributes}></club-iq>`),
      h("details", {}, h("summary", {}, "If your site allows no scripts"), h("div", { class: "stack" },
        copyable("Copy the iframe",
          `<iframe src="${frame}" title="ClubIQ" width="480" height="${height}" style="max-width:100%;border:0"></iframe>`),
        h("img", { class: "badge", src: freshBadge, alt: "The badge", width: 360, height: 128, loading: "lazy" }),
        copyable("Copy the badge", `<img src="${withQuery(badge, { theme: chosen.theme })}" alt="Our ClubIQ" width="360" height="128">`))));
  }
  update();
  return [
    card({ title: "On your own website", about: "Paste this line where the widget is to be. It holds no token." }, options, lines), preview,
  ];
}
