import { alreadyGone } from "../ui/api.js";
import { card, tag } from "../ui/blocks.js";
import { confirmFirst, openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { action, field, form, input, select } from "../ui/form.js";
import { day, moment } from "../ui/format.js";
import { copyable, notify } from "../ui/notify.js";
import { table } from "../ui/table.js";
import { scopes } from "./scopes.js";
import { privateLink } from "./session.js";

/** @import { ListToken, NewToken, Token } from "api" */
/** @import { Entries } from "../ui/form.js" */
/** @import { Page } from "./shell.js" */

/** @type {[days: string, label: string][]} */
const terms = [["1", "After a day"], ["7", "After a week"], ["30", "After 30 days"], ["365", "After a year"], ["", "Never"]];

/** @param {Page} page */
export async function tokensCard(page) {
  /** @type {ListToken} */
  const { items } = await page.api.all("/tokens");
  return card({
    title: "Tokens",
    about: `Give ${page.noun === "club" ? "a fellow organiser" : "a coach"} or an app a token of their own, which you can revoke.`,
    tools: action("New token", () => offerToken(page), { "data-key": "new-token" }),
  }, table("Tokens", items, [
    {
      label: "For", style: "text",
      cell: (token) => [
        h("b", {}, nameOf(token)), token.id === page.token_id && [" ", tag("Yours")], h("p", { class: "muted small" }, rightsOf(token)),
      ],
    },
    { label: "Made", style: "nowrap wide-only", cell: (token) => day(token.created_at) },
    {
      label: "Action", style: "number",
      cell: (token) => isRevocable(token, items) &&
        action("Revoke", () => offerRevocation(page, token), { class: "link", "aria-label": `Revoke ${nameOf(token)}` }),
    },
  ]));
}

/** @param {Pick<Token, "expires_at"> & {scope: string}} token */
export function rightsOf({ scope, expires_at: expires }) {
  return (scopes[scope]?.name ?? scope) + (expires ? `, until ${moment(expires)}` : "");
}

/** @param {Token} token */
function nameOf(token) {
  return token.label || `Unnamed, ${moment(token.created_at)}`;
}

/** An owner must be left with a way in. @type {(token: Token, all: Token[]) => boolean} */
function isRevocable(token, all) {
  return all.some((other) => other !== token && other.scope === "full" && !other.expires_at);
}

/** @param {Page} page */
function offerToken(page) {
  const body = h("div", { class: "stack" });
  /** @param {Entries} entries */
  async function submit(entries) {
    const days = entries.number("days");
    /** @type {NewToken} */
    const made = await page.api.send("POST", "/tokens", {
      label: entries.text("label"), scope: entries.text("scope"), expires_at: days && new Date(Date.now() + days * 86_400_000),
    });
    fill(body,
      h("p", { role: "status", tabindex: -1 },
        `The token for ${made.label} is shown only this once. Send the link to a person, or give the token to an app.`),
      copyable("Copy the link", privateLink(made.token)), copyable("Copy the token", made.token));
    body.querySelector("p")?.focus();
    void page.refresh();
  }
  const offered = Object.entries(scopes).filter(([, { noun }]) => !noun || noun === page.noun);
  fill(body, form({ action: "Make the token", submit },
    input("Who or what it is for", { name: "label", required: true, maxlength: 100, autofocus: true }),
    h("div", { class: "fields" },
      field("Rights", select({ name: "scope" }, offered.map(([scope, { name }]) => [scope, name]), "read")),
      field("It expires", select({ name: "days" }, terms, "30")))));
  openDialog("New token", () => body);
}

/** @type {(page: Page, token: Token) => void} */
function offerRevocation(page, token) {
  const own = token.id === page.token_id;
  confirmFirst({
    title: `Revoke “${nameOf(token)}”?`, action: "Revoke the token",
    text: own
      ? "This is the token that you are using. You will be signed out, and need another one to come back."
      : "Whoever has it is shut out at once.",
    async work() {
      await page.api.send("DELETE", `/tokens/${token.id}`).catch(alreadyGone);
      if (own) return new Promise(() => page.signOut("Your token is revoked.")); // closing the dialog would undo the leaving
      notify("The token is revoked.");
      return page.refresh();
    },
  });
}
