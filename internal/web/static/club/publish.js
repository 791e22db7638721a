import { onRequest } from "../site/parts.js";
import { card, empty } from "../ui/blocks.js";
import { h } from "../ui/dom.js";
import { action, field, form, select } from "../ui/form.js";
import { copyable, notify } from "../ui/notify.js";
import { Region } from "../ui/region.js";
import { embedding } from "./embedding.js";
import { publicationForm } from "./publication.js";

/** @import { ClubAccount, ListHiddenPlayer, ListRated, ListSavedSeason } from "api" */
/** @import { Page, View } from "../account/shell.js" */

/** @type {View} */
export async function publishView(page) {
  /** @type {[ClubAccount, ListSavedSeason]} */
  const [club, { items: seasons }] = await Promise.all([page.api.get(""), page.api.all("/seasons")]);
  const choices = page.can("manage")
    ? [card({ title: "Publish" }, publicationForm(page, club, seasons)), hiddenMembers(page)]
    : card({ title: "Publish" }, h("p", {}, "Only the club’s owner can choose what is public."));
  return h("div", { class: "columns publish" }, h("div", { class: "stack" }, choices), club.public === "none"
    ? empty("The club is private", "Publish it, and the address of its site appears here, with a widget for your own.")
    : h("div", { class: "stack" }, address(club), embedding(club)));
}

/** @param {ClubAccount} club */
function address({ id }) {
  const href = `${location.origin}/c/${id}`;
  return card({
    title: "The club’s site", about: "Give your members this address. It shows all that you publish.",
    tools: h("a", { class: "button primary", href, target: "_blank" }, "Open the site"),
  }, copyable("Copy the address", href));
}

/** @param {Page} page */
function hiddenMembers(page) {
  const region = new Region();
  /** @type {(method: string, id: string, done: string) => Promise<void>} */
  async function change(method, id, done) {
    await page.api.send(method, `/hidden/${id}`);
    notify(`${done} Websites follow within a minute.`);
    const preview = document.querySelector("club-iq");
    preview?.replaceWith(preview.cloneNode());
    await region.refresh();
  }
  async function draw() {
    /** @type {[ListHiddenPlayer, ListRated]} */
    const [{ items: hidden }, { items: players }] = await Promise.all([page.api.all("/hidden"), page.api.all("/players")]);
    /** @type {[string, string][]} */
    const options = players.filter(({ id }) => !hidden.some((player) => player.id === id))
      .toSorted((a, b) => a.name.localeCompare(b.name)).map(({ id, name }) => [id, name]);
    return [
      hidden.length === 0 && h("p", { class: "muted" }, "Nobody is hidden."),
      hidden.map(({ id, name }) => h("div", { class: "row spread" }, h("b", {}, name),
        action("Show again", () => change("DELETE", id, `${name} is shown again.`),
          { class: "link", "aria-label": `Show ${name} again` }))),
      options.length > 0 && form(
        { action: "Hide", style: "", submit: (entries) => change("PUT", entries.text("player"), "The member is hidden.") },
        field("Member to hide", select({ name: "player", required: true, "data-key": "hide" }, [["", "Choose a player"], ...options]))),
    ];
  }
  return card({
    title: "Hidden members",
    about: "A hidden member is left out of all that is public. The others keep their places and points.",
  },
    onRequest("Hide or show a member", () => region.show(draw).then(() => region.element)));
}
