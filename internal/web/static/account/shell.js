import { showScreen, tag } from "../ui/blocks.js";
import { h } from "../ui/dom.js";
import { Region } from "../ui/region.js";
import { Uploader } from "./uploader.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Account } from "./start.js" */
/** @import { Files } from "./uploader.js" */

/**
 * What a view works with.
 * @typedef {Account & {unit: string, uploader: Uploader, refresh: () => Promise<void>, invite: () => void}} Page
 *   refresh draws the view again after a change; invite shows the drop zone above it.
 */

/** @typedef {(page: Page) => Promise<Child>} View */

/**
 * Shows an account: its name, a tab for each view, and the uploads under way.
 * @param {Account} account
 * @param {{eyebrow: string, files: Files, views: Record<string, View>}} options
 */
export function showAccount(account, { eyebrow, files, views }) {
  const region = new Region();
  const uploader = new Uploader(() => page, files);
  /** @type {Page} */
  const page = { ...account, unit: files.unit, uploader, refresh: () => region.refresh(), invite: () => uploader.invite(true) };
  const allowed = Object.entries(views).filter(([name]) => account.can("read") || name === "Files" || name === "Account");
  const tabs = allowed.map(([name, view]) => ({ name, view, link: h("a", { href: `#${name.toLowerCase()}` }, name) }));
  const name = account.name || "Your account";

  function route() {
    const current = tabs.find(({ link }) => link.hash === location.hash.split("?")[0]) ?? tabs[0];
    if (!current) return;
    for (const tab of tabs) tab.link.ariaCurrent = tab === current ? "page" : null;
    document.title = `${current.name} · ${name} · pokeriq`;
    uploader.invite(false);
    void region.show(async () => {
      let invited = false;
      const content = await current.view({ ...page, invite: () => (invited = true) });
      if (current.link.ariaCurrent) uploader.invite(invited);
      return content;
    });
  }

  showScreen(
    h("div", { class: "row spread" },
      h("div", { class: "grow" }, h("p", { class: "eyebrow" }, eyebrow), h("h1", {}, name)),
      account.can("upload")
        ? h("button", { type: "button", class: "button primary", onclick: () => uploader.choose() }, "Add files")
        : tag("Read only")),
    account.upgrading && h("p", { class: "notice", role: "status" },
      "This account is being brought up to a new version. Some figures may change, or be missing, until that is done. "
      + "Reload in a few minutes."),
    h("nav", { class: "tabs", "aria-label": "Views" }, tabs.map(({ link }) => link)),
    uploader.element,
    region.element);
  addEventListener("hashchange", route);
  route();
  for (const upload of account.reading) uploader.follow(upload);
}
