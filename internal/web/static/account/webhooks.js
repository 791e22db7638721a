import { alreadyGone } from "../ui/api.js";
import { card, tag } from "../ui/blocks.js";
import { confirmFirst, openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { action, check, form, input } from "../ui/form.js";
import { moment } from "../ui/format.js";
import { copyable, notify } from "../ui/notify.js";
import { sleep } from "./sleep.js";

/** @import { ListWebhook, NewWebhook, Webhook } from "api" */
/** @import { Entries } from "../ui/form.js" */
/** @import { Page } from "./shell.js" */

/** @type {Record<string, string>} */
const eventNames = { "upload.finished": "A file has been read", "club.results": "The results have changed" };

/** @param {Page} page */
export async function webhooksCard(page) {
  const webhooks = await list(page);
  return card({
    title: "Webhooks",
    about: `For an app or a website: a signed message when a file has been read${page.noun === "club" ? " or the results change" : ""}.`,
    tools: !page.expires_at && action("New webhook", () => offerWebhook(page), { "data-key": "new-webhook" }),
  }, webhooks.length > 0 && h("ul", { class: "plain outcomes" }, webhooks.map((webhook) => line(page, webhook))));
}

/** @param {Page} page */
async function list(page) {
  return /** @type {ListWebhook} */ (await page.api.all("/webhooks")).items;
}

/** @type {(page: Page, webhook: Webhook) => HTMLElement} */
function line(page, webhook) {
  const { id, url, events, latest_attempt: latest } = webhook;
  const offerDeletion = () => confirmFirst({
    title: "Delete this webhook?", action: "Delete the webhook", text: `Nothing more is sent to ${url}.`,
    work: () => page.api.send("DELETE", `/webhooks/${id}`).catch(alreadyGone).then(page.refresh),
  });
  return h("li", {},
    h("div", {}, h("b", {}, url), h("p", { class: "muted small" }, events.map((event) => eventNames[event]).join(" · "))),
    h("div", { class: "stack tight" },
      h("p", {}, latest
        ? [latest.delivered ? tag("Delivered", "good") : tag("Failed", "bad"), ` ${moment(latest.at)}. ${latest.detail}`]
        : "Nothing has been sent yet."),
      h("div", { class: "row" },
        action("Send a test", () => sendTest(page, webhook), { class: "link", "data-key": `test-${id}` }),
        action("Delete", offerDeletion, { class: "link", "aria-label": `Delete the webhook to ${url}` }))));
}

/** Waits for the attempt a little longer than the server waits for a receiver. @type {(page: Page, webhook: Webhook) => Promise<void>} */
async function sendTest(page, { id }) {
  const latest = async () => (await list(page)).find((webhook) => webhook.id === id)?.latest_attempt?.at;
  const before = await latest();
  await page.api.send("POST", `/webhooks/${id}/test`);
  for (let seconds = 0; seconds < 15; seconds++) {
    await sleep(1000);
    if ((await latest()) !== before) return page.refresh();
  }
  notify("The test is waiting to be sent. Look again in a few minutes.");
}

/** @param {Page} page */
function offerWebhook(page) {
  const body = h("div", { class: "stack" });
  const hasChoice = page.noun === "club";
  /** @param {Entries} entries */
  async function submit(entries) {
    if (hasChoice && !entries.has("events")) throw new Error("Tick at least one thing to be told of.");
    /** @type {NewWebhook} */
    const { secret } = await page.api.send("POST", "/webhooks", { url: entries.text("url"), events: entries.getAll("events") });
    fill(body,
      h("p", { role: "status", tabindex: -1 },
        "This secret is shown only this once. With it, any Standard Webhooks library can check that a message is genuine."),
      copyable("Copy the secret", secret));
    body.querySelector("p")?.focus();
    void page.refresh();
  }
  fill(body, form({ action: "Make the webhook", submit },
    input("Address", { name: "url", type: "url", required: true, placeholder: "https://", autofocus: true }),
    hasChoice && h("fieldset", { class: "stack tight" }, h("legend", {}, "Send a message when"),
      Object.entries(eventNames).map(([value, label]) => check(label, { name: "events", value, checked: true })))));
  openDialog("New webhook", () => body);
}
