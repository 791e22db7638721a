import { alreadyGone } from "../ui/api.js";
import { card } from "../ui/blocks.js";
import { confirmFirst, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { action } from "../ui/form.js";
import { counted, moment, number } from "../ui/format.js";
import { notify } from "../ui/notify.js";
import { table } from "../ui/table.js";
import { optionsAskedFor, optionsForm } from "./options.js";
import { outcome } from "./outcome.js";

/** @import { Options, Upload } from "api" */
/** @import { Page, View } from "./shell.js" */

const extent = { shown: 25 };

/** @type {View} */
export async function filesView(page) {
  page.invite();
  const uploads = withoutAbandoned(await page.uploader.list());
  if (!uploads.length) return null;
  for (const upload of uploads) {
    if (upload.status === "pending" && upload.size !== null) page.uploader.follow(upload);
  }
  return card({
    title: "Uploaded files",
    about: `${counted(uploads.length, "file")}, newest first. A ${page.unit} that is in several counts once.`,
  },
    h("div", { class: "stacked-on-phones" }, table("Uploaded files", uploads, [
      {
        label: "File", style: "text", heads: true,
        cell: (upload) => [upload.filename, h("p", { class: "muted small" }, particulars(upload))],
      },
      { label: "Outcome", style: "text", cell: (upload) => outcomeAndActions(page, upload) },
    ], extent)));
}

/** Leaves out a sending that broke off, once the file has been sent again. @param {Upload[]} newestFirst */
function withoutAbandoned(newestFirst) {
  const later = new Set();
  return newestFirst.filter(({ filename, size }) => {
    const abandoned = size === null && later.has(filename);
    later.add(filename);
    return !abandoned;
  });
}

/** Tells files of one name apart. @param {Upload} upload */
function particulars({ created_at: created, size }) {
  return moment(created) + (size === null ? "" : ` · ${number(size)} bytes`);
}

/** @type {(page: Page, upload: Upload) => HTMLElement} */
function outcomeAndActions(page, upload) {
  const { files } = page.uploader;
  const asked = optionsAskedFor(upload, files.options);
  const wasRead = upload.status === "done" || upload.status === "rejected";
  /** @param {Options} chosen */
  const readAgain = (chosen) => page.uploader.readAgain(upload, chosen).then(page.refresh);
  const offerOptions = () => openDialog(`Read ${upload.filename} again`, (close) => [
    h("p", {}, "The new reading takes the place of the earlier one. These choices are for this file only."),
    optionsForm(upload, files.options, (chosen) => readAgain(chosen).then(close)),
  ]);
  const mayEdit = page.can("edit");
  return h("div", { class: "stack tight" },
    outcome(upload, files),
    mayEdit && asked.length > 0 && optionsForm(upload, asked, readAgain),
    h("div", { class: "row" },
      wasRead && files.actions?.(upload, page),
      mayEdit && wasRead && action("Reading options", offerOptions,
        { class: "link", "aria-label": `Reading options of ${upload.filename}` }),
      page.can("manage") && action("Delete", () => offerDeletion(page, upload),
        { class: "link", "aria-label": `Delete ${upload.filename}` })));
}

/** @type {(page: Page, upload: Upload) => void} */
function offerDeletion(page, upload) {
  confirmFirst({
    title: "Delete this file?", action: "Delete the file",
    text: `${upload.filename} (${particulars(upload)}) is erased, with every ${page.unit} that no other file holds.`,
    async work() {
      const reply = await page.api.fetch("DELETE", `/uploads/${upload.id}`).catch(alreadyGone);
      notify(reply?.status === 202 ? "The file is being deleted. The results will follow shortly." : "The file is deleted.");
      void page.refresh();
    },
  });
}
