import { settingsView } from "../account/settings.js";
import { card } from "../ui/blocks.js";
import { h } from "../ui/dom.js";
import { field, form, input, select } from "../ui/form.js";

/** @import { ClubAccount } from "api" */
/** @import { Entries } from "../ui/form.js" */

/** @type {(name: string, timezone: string) => HTMLElement[]} */
export function clubFields(name, timezone) {
  const zones = [...new Set([timezone, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();
  return [
    input("The club’s name", { name: "name", value: name, required: true, maxlength: 100 }),
    field("Time zone", select({ name: "timezone" }, zones.map((zone) => [zone, zone]), timezone), "It gives each night its date."),
  ];
}

/** @type {import("../account/shell.js").View} */
export async function clubSettingsView(page) {
  /** @type {ClubAccount} */
  const club = await page.api.get("");
  /** @type {Record<string, string> & {name: string, timezone: string}} */
  const shown = { name: club.name, timezone: club.timezone ?? "UTC" };
  /** Sends only what was changed, so that an old tab does not move the nights back to its time zone. @param {Entries} entries */
  async function submit(entries) {
    await page.api.send("PATCH", "", Object.fromEntries([...entries].filter(([name, value]) => value !== shown[name])));
    location.reload();
  }
  return [
    page.can("manage") && card({ title: "The club" },
      form({ action: "Save", submit }, h("div", { class: "columns" }, clubFields(shown.name, shown.timezone)))),
    await settingsView(page),
  ];
}
