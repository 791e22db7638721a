import { settingsView } from "../account/settings.js";
import { card } from "../ui/blocks.js";
import { h } from "../ui/dom.js";
import { field, form, input, select } from "../ui/form.js";

/** @import { ClubAccount } from "api" */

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
  return [
    page.can("manage") && card({ title: "The club" }, form(
      { action: "Save", submit: (entries) => page.api.send("PATCH", "", Object.fromEntries(entries)).then(() => location.reload()) },
      h("div", { class: "columns" }, clubFields(club.name, club.timezone ?? "UTC")))),
    await settingsView(page),
  ];
}
