import { settingsView } from "../account/settings.js";
import { card } from "../ui/blocks.js";
import { form, input } from "../ui/form.js";

/** @param {string} value */
export function nameField(value) {
  return input("Name", { name: "name", value, required: true, maxlength: 100 }, "It is shown on this page only.");
}

/** @type {import("../account/shell.js").View} */
export async function playerSettingsView(page) {
  return [
    page.can("manage") && card({ title: "The player" }, form(
      { action: "Save", submit: (entries) => page.api.send("PATCH", "", { name: entries.text("name") }).then(() => location.reload()) },
      nameField(page.name))),
    await settingsView(page),
  ];
}
