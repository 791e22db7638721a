import { card } from "../ui/blocks.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { action, form } from "../ui/form.js";
import { copyable } from "../ui/notify.js";
import { exportCard } from "./export.js";
import { privateLink } from "./session.js";
import { rightsOf, tokensCard } from "./tokens.js";
import { webhooksCard } from "./webhooks.js";

/** @import { Page, View } from "./shell.js" */

/** @type {View} */
export async function settingsView(page) {
  if (!page.can("manage")) return accessCard(page);
  return [
    await Promise.all([tokensCard(page), webhooksCard(page)]),
    exportCard(page),
    h("div", { class: "columns" },
      accessCard(page),
      card({ title: `Delete the ${page.noun}` },
        h("p", {}, "This erases every file and result. It cannot be undone."),
        h("div", {}, action(`Delete the ${page.noun}…`, () => offerDeletion(page), { class: "button danger" })))),
  ];
}

/** @param {Page} page */
function accessCard(page) {
  const { api, id, noun } = page;
  return card({ title: "Access", about: `Your token: ${rightsOf(page)}.` },
    h("p", {}, `The ${noun}’s id is `, h("code", {}, id), ". A private link opens this page on another device, for anyone who has it."),
    h("details", {}, h("summary", {}, "Show the private link"), copyable("Copy the link", privateLink(api.token))),
    h("div", {}, action("Sign out…", () => offerSignOut(page))));
}

/** @param {Page} page */
function offerSignOut({ api, signOut }) {
  openDialog("Sign out?", () => form({ action: "Sign out", submit: async () => signOut("You have signed out, in every tab.") },
    h("p", {}, "This browser forgets your token. There is no password and no email, so without a copy of the token you cannot come back."),
    h("details", {}, h("summary", {}, "Show the token"), copyable("Copy the token", api.token))));
}

/** @param {Page} page */
function offerDeletion({ api, id, name, noun, signOut }) {
  const named = name ? `“${name}”` : id;
  async function submit() {
    const { status } = await api.fetch("DELETE", "");
    signOut(`The ${noun} ${named} is deleted${status === 202 ? ". Its files are being erased." : ", with all its files and results."}`);
  }
  openDialog(`Delete the ${noun} ${named}?`, () => form({ action: "Delete everything", style: "danger", submit },
    h("p", {}, "The account, its files and all its results are erased for good, and its tokens stop working.")));
}
