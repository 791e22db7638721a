import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { moment } from "../ui/format.js";
import { loaded } from "../ui/region.js";
import { table } from "../ui/table.js";

/** @import { EditRow, ListEditRow } from "api" */
/** @import { Page } from "../account/shell.js" */

/** Shows who changed what. @param {Page} page */
export function showEdits({ api }) {
  openDialog("Edits", () => loaded(async () => {
    /** @type {ListEditRow} */
    const { items } = await api.all("/edits");
    if (items.length === 0) return h("p", { class: "muted" }, "No night, player or season has been edited.");
    return table("Edits", items, [
      { label: "Newest first", style: "text", cell: (edit) => [h("p", {}, edit.text), h("p", { class: "muted small" }, signature(edit))] },
    ]);
  }));
}

/** @param {EditRow} edit */
function signature({ at, token_label: label }) {
  return at ? `${label ?? "A token with no label"} · ${moment(at)}` : "Made before edits were signed";
}
