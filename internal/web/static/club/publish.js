import { withQuery } from "../ui/api.js";
import { card, empty } from "../ui/blocks.js";
import { fill, h } from "../ui/dom.js";
import { check, Entries, field, form, select } from "../ui/form.js";
import { copyable, notify } from "../ui/notify.js";
import "../widget/element.js";

/** @import { ClubAccount } from "api" */
/** @import { Page, View } from "../account/shell.js" */

const visibilities = [
  { value: "none", label: "Private", hint: "Nothing is shown without a token." },
  { value: "summary", label: "Summary", hint: "The club’s name and its ClubIQ. No player is named." },
  { value: "full", label: "Full", hint: "Also every player’s name, FeltIQ and league standing, with nights and winnings. Ask your players first." },
];

/** @type {View} */
export async function publishView(page) {
  /** @type {ClubAccount} */
  const club = await page.api.get("");
  if (club.public === "none") {
    return h("div", { class: "columns publish" }, visibility(page, club),
      empty("The club is private", "Publish it, and the line for your website appears here with a preview."));
  }
  const preview = h("div");
  return h("div", { class: "columns publish" }, h("div", { class: "stack" }, visibility(page, club), embedding(club, preview)), preview);
}

/** @type {(page: Page, club: ClubAccount) => HTMLElement} */
function visibility(page, club) {
  if (!page.can("manage")) return card({ title: "Publish" }, h("p", {}, "Only the club’s owner can choose what is public."));
  /** @param {Entries} entries */
  async function submit(entries) {
    await page.api.send("PATCH", "", { public: entries.text("public") });
    notify("Saved. Websites follow within a minute.");
    await page.refresh();
  }
  return card({ title: "Publish" }, form({ action: "Save", submit },
    h("fieldset", { class: "stack tight" }, h("legend", {}, "What anyone may see"),
      visibilities.map(({ value, label, hint }) => check(label, { type: "radio", name: "public", value, checked: value === club.public }, hint)))));
}

/** @type {(club: ClubAccount, preview: HTMLElement) => HTMLElement} */
function embedding(club, preview) {
  const lines = h("div", { class: "stack" });
  const options = h("form", { class: "stack tight", onchange: update },
    field("Colours", select({ name: "theme" }, [["", "Follow the visitor’s setting"], ["light", "Light"], ["dark", "Dark"]])),
    club.public === "full" && [check("Show the players", { name: "show", value: "players" }), check("Show the standings", { name: "show", value: "standings" })]);

  function update() {
    const entries = new Entries(options);
    const chosen = { club: club.id, show: entries.getAll("show").join(" ") || null, theme: entries.text("theme") || null };
    const widget = document.createElement("club-iq");
    let attributes = "";
    for (const [name, value] of Object.entries(chosen)) {
      if (!value) continue;
      widget.setAttribute(name, value);
      attributes += ` ${name}="${value}"`;
    }
    const frame = location.origin + withQuery("/embed", chosen).replaceAll("&", "&amp;");
    const badge = location.origin + withQuery(`/v1/clubs/${club.id}/badge.svg`, { theme: chosen.theme });
    fill(preview, widget);
    fill(lines,
      copyable("Copy the line", `<script src="${location.origin}/embed.js" async></script><club-iq${attributes}></club-iq>`),
      h("details", {}, h("summary", {}, "If your site allows no scripts"), h("div", { class: "stack" },
        copyable("Copy the iframe", `<iframe src="${frame}" title="ClubIQ" width="480" height="600" style="max-width:100%;border:0"></iframe>`),
        h("img", { class: "badge", src: badge, alt: "The badge", width: 360, height: 128, loading: "lazy" }),
        copyable("Copy the badge", `<img src="${badge}" alt="Our ClubIQ" width="360" height="128">`))));
  }
  update();
  return card({ title: "On your website", about: "Paste this line where the widget is to be. It holds no token." }, options, lines);
}
