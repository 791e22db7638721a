import { messageOf, tag } from "../ui/blocks.js";
import { fill, h } from "../ui/dom.js";
import { action, field, select } from "../ui/form.js";
import { counted, number } from "../ui/format.js";
import { acceptDrops } from "./drop.js";
import { outcome } from "./outcome.js";
import { awaitOutcome, maxSize, queue, sendFile } from "./transfer.js";

/** @import { Api } from "../ui/api.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * What an account's files are.
 * @typedef {object} Files
 * @property {string} unit what they hold: "hand" or "night"
 * @property {string} title
 * @property {string} formats
 * @property {Child} options controls, named as the upload routes name them
 */

/** @type {[string, string][]} */
const encodings = [
  ["", "Tell from the text"], ["windows-1252", "Western European"], ["windows-1250", "Central European"], ["windows-1251", "Cyrillic"],
  ["windows-1253", "Greek"], ["windows-1254", "Turkish"], ["windows-1257", "Baltic"], ["macintosh", "Mac Roman"],
  ["shift_jis", "Japanese"], ["gbk", "Simplified Chinese"], ["big5", "Traditional Chinese"], ["euc-kr", "Korean"],
];

/** The drop zone, and a line for each file from its first byte to its outcome. */
export class Uploader {
  #picker = h("input", { type: "file", multiple: true, hidden: true, onchange: () => this.#takePicked() });
  #options = h("form", { class: "stack tight", onsubmit: (event) => event.preventDefault() });
  #zone = h("div", { class: "stack tight" });
  #summary = h("h2", { class: "grow", "aria-live": "polite" });
  #clear = action("Clear", () => this.#clearLines());
  #lines = h("ul", { class: "outcomes plain", tabindex: 0, "aria-label": "Each file’s outcome" });
  #report = h("div", { class: "stack tight" }, h("div", { class: "row spread" }, this.#summary, this.#clear), this.#lines);
  element = h("section", { class: "card stack", "aria-label": "Uploads", hidden: true }, this.#picker, this.#zone, this.#report);

  #sending = queue(3);
  #asking = queue(3);
  #unsent = 0;
  #unfinished = 0;
  #api;
  #unit;
  #onFinished;

  /** @param {Api} api @param {Files} files @param {() => void} onFinished called when no file is under way any more */
  constructor(api, { unit, title, formats, options }, onFinished) {
    this.#api = api;
    this.#unit = unit;
    this.#onFinished = onFinished;
    fill(this.#options, options, field("If names come out garbled, the files are in", select({ name: "encoding" }, encodings)));
    fill(this.#zone,
      h("div", { class: "dropzone stack tight" },
        h("h2", {}, title), h("p", { class: "muted small" }, `${formats} Folders and zips too, up to 512 MiB a file.`),
        action("Choose files", () => this.choose())),
      h("details", {}, h("summary", {}, "Reading options"), this.#options));
    acceptDrops((name, read) => this.#add(name, read));
    addEventListener("beforeunload", (event) => this.#unsent > 0 && event.preventDefault());
  }

  choose() {
    this.#picker.click();
  }

  /** Shows or hides the drop zone. Files may be dropped on the page either way. @param {boolean} shown */
  invite(shown) {
    if (!shown && this.#zone.contains(document.activeElement)) this.#lines.focus();
    this.#zone.hidden = !shown;
    this.#update();
  }

  #takePicked() {
    for (const file of this.#picker.files ?? []) this.#add(file.name, async () => file);
    this.#picker.value = "";
  }

  /** @type {(name: string, read: () => Promise<File>) => void} */
  #add(name, read) {
    const state = h("div");
    const line = this.#lines.appendChild(h("li", {}, h("b", {}, name), state));
    const attempt = async () => {
      this.#unfinished++;
      line.className = "";
      this.#update();
      const used = await this.#transfer(name, read, state).catch((error) => {
        fill(state, tag("Failed", "bad"), ` ${messageOf(error)} `, action("Try again", () => {
          this.#lines.focus();
          return attempt();
        }, { class: "link" }));
        return false;
      });
      if (!used) {
        line.className = "unused";
        this.#lines.prepend(line); // or it would be lost among hundreds
      }
      this.#unfinished--;
      this.#update();
      if (this.#unfinished === 0) this.#onFinished();
    };
    void attempt();
    if (this.#unfinished === 1) this.#report.scrollIntoView({ block: "nearest" });
  }

  /** Reports whether the file was of use. @type {(name: string, read: () => Promise<File>, state: HTMLElement) => Promise<boolean>} */
  async #transfer(name, read, state) {
    const progress = h("progress", { value: 0, "aria-label": `Sending ${name}` });
    fill(state, progress);
    const options = Object.fromEntries([...new FormData(this.#options)].flatMap(([key, value]) => (value ? [[key, String(value)]] : [])));
    this.#unsent++;
    const { id, known } = await this.#sending(async () => {
      const file = await read();
      if (file.size > maxSize) throw new Error("The file is over the limit of 512 MiB. Zip it, or split it.");
      return sendFile(this.#api, file, options, (share) => (progress.value = share));
    }).finally(() => this.#unsent--);

    fill(state, tag("Reading…"));
    const upload = await this.#asking(() => awaitOutcome(this.#api, id)).catch((error) => {
      throw new Error(`The file was sent, but its outcome could not be read. ${messageOf(error)}`);
    });
    const done = upload.status === "done";
    fill(state, known && done ? [tag("Already here"), " This file was uploaded before, so nothing changes."] : outcome(upload, this.#unit));
    return done;
  }

  #clearLines() {
    fill(this.#lines);
    this.#update();
    document.querySelector("h1")?.focus();
  }

  #update() {
    const files = this.#lines.childElementCount;
    this.#report.hidden = files === 0;
    this.element.hidden = this.#zone.hidden && files === 0;
    this.#clear.hidden = this.#unfinished > 0;
    if (this.#unfinished > 0) {
      this.#summary.textContent = `${number(files - this.#unfinished)} of ${counted(files, "file")} finished…`;
    } else {
      const unused = this.#lines.querySelectorAll(".unused").length;
      this.#summary.textContent = `${counted(files - unused, "file")} read${unused ? `, ${number(unused)} could not be used` : ""}`;
    }
  }
}
