import { ApiError } from "../ui/api.js";
import { messageOf, tag } from "../ui/blocks.js";
import { fill, h } from "../ui/dom.js";
import { action, check } from "../ui/form.js";
import { counted, number } from "../ui/format.js";
import { notify } from "../ui/notify.js";
import { acceptDrops } from "./drop.js";
import { Line } from "./line.js";
import { optionsAskedFor, optionsForm } from "./options.js";
import { outcome } from "./outcome.js";
import { awaitOutcome, queue, sender } from "./transfer.js";

/** @import { Options, Problem, Upload } from "api" */
/** @import { Child } from "../ui/dom.js" */
/** @import { ReadingOption } from "./options.js" */
/** @import { Page } from "./shell.js" */

/**
 * What an account's files are.
 * @typedef {object} Files
 * @property {string} unit what they hold: "hand" or "night"
 * @property {string} title
 * @property {string} formats
 * @property {ReadingOption[]} options
 * @property {(uploads: Upload[]) => Child} [effect] what some files did to the results
 * @property {(problem: Problem) => boolean} [isNote] it cost nothing, but says what was assumed or left unread
 * @property {(upload: Upload, page: Page) => Child} [actions] more to do with a file that has been read, on its line here and under Files
 */

/** The drop zone, and a line for each file from its first byte to its outcome. */
export class Uploader {
  #picker = h("input", { type: "file", multiple: true, hidden: true, onchange: () => this.#takePicked() });
  #zone = h("div", { class: "dropzone stack tight" });
  #summary = h("h2", { class: "grow", "aria-live": "polite" });
  #clear = action("Clear", () => this.#clearLines());
  #list = h("ul", { class: "outcomes plain", tabindex: 0, "aria-label": "Each file’s outcome" });
  #effect = h("div", { class: "stack tight", "aria-live": "polite" });
  #report = h("div", { class: "stack tight" }, h("div", { class: "row spread" }, this.#summary, this.#clear), this.#effect, this.#list);
  element = h("section", { class: "card stack", "aria-label": "Uploads", hidden: true }, this.#picker, this.#zone, this.#report);

  /** @type {Set<Line>} */
  #lines = new Set();
  /** The line that speaks for each upload. @type {Map<string, Line>} */
  #byId = new Map();
  #sending = queue(3);
  /** The uploads that have finished since the list was last at rest. @type {Upload[]} */
  #latest = [];
  #unsent = 0;
  #unfinished = 0;
  #page;

  /** @param {() => Page} page which is refreshed when no file is under way any more @param {Files} files */
  constructor(page, files) {
    this.#page = page;
    this.files = files;
    fill(this.#zone,
      h("h2", {}, files.title), h("p", { class: "muted small" }, `${files.formats} Folders and zips too, up to 512 MiB a file.`),
      action("Choose files", () => this.choose()));
    acceptDrops((name, read) => (page().can("upload") ? this.#add(name, read) : notify("This token may not add files.")));
    addEventListener("beforeunload", (event) => this.#unsent > 0 && event.preventDefault());
  }

  choose() {
    this.#picker.click();
  }

  /** Shows or hides the drop zone. Files may be dropped on the page either way. @param {boolean} shown */
  invite(shown) {
    if (!shown && this.#zone.contains(document.activeElement)) this.#list.focus();
    this.#zone.hidden = !shown || !this.#page().can("upload");
    this.#update();
  }

  /** Gives an upload that is being read a line, until its outcome is known. @param {Upload} upload */
  follow(upload) {
    const line = this.#byId.get(upload.id) ?? this.#newLine(upload.filename);
    this.#byId.set(upload.id, line);
    if (!line.busy) void this.#attempt(line, () => this.#await(line, upload.id));
  }

  /** Has a file read again, with some of its options changed. @type {(upload: Upload, changes: Options) => Promise<void>} */
  async readAgain(upload, changes) {
    this.follow(await this.#page().api.send("PUT", `/uploads/${upload.id}/options`, { ...upload.options, ...changes }));
  }

  /** Gets every upload, and takes away the lines of those that have been deleted, here or elsewhere. @returns {Promise<Upload[]>} */
  async list() {
    const gone = new Set([...this.#byId].filter(([, line]) => !line.busy).map(([id]) => id));
    /** @type {import("api").ListUpload} */
    const { items } = await this.#page().api.all("/uploads");
    for (const { id } of items) gone.delete(id);
    for (const id of gone) this.#forget(id);
    this.#update();
    return items;
  }

  #takePicked() {
    for (const file of this.#picker.files ?? []) this.#add(file.name, async () => file);
    this.#picker.value = "";
  }

  /** @param {string} name */
  #newLine(name) {
    const line = new Line(name);
    this.#lines.add(line);
    this.#list.append(line.element);
    return line;
  }

  /** @type {(name: string, read: () => Promise<File>) => void} */
  #add(name, read) {
    const line = this.#newLine(name);
    const send = sender(this.#page().api, name, read);
    void this.#attempt(line, async () => {
      const progress = h("progress", { value: 0, "aria-label": `Sending ${name}` });
      line.show(progress);
      this.#unsent++;
      const { id, known } = await this.#sending(() => send((share) => (progress.value = share))).finally(() => this.#unsent--);
      await this.#arrived(line, id, known);
    });
    if (this.#unfinished === 1) this.#report.scrollIntoView({ block: "nearest" });
  }

  /** @type {(line: Line, id: string, known: Upload | null) => Promise<void>} */
  async #arrived(line, id, known) {
    const first = this.#byId.get(id) ?? line;
    if (first !== line) {
      line.copyOf = first;
      line.show(h("p", {}, tag("Already here"), ` It is the same file as ${first.name}, and is read once.`));
      if (!known && !first.busy) void this.#attempt(first, () => this.#await(first, id));
      return;
    }
    this.#byId.set(id, line);
    if (known?.status !== "done") return this.#await(line, id);
    line.upload = known;
    line.show(h("p", {}, tag("Already here"), " This file was uploaded before, so nothing changes."), this.#nextSteps(line, known));
  }

  /** @type {(line: Line, id: string) => Promise<void>} */
  async #await(line, id) {
    line.show(h("p", {}, tag("Reading…")));
    try {
      line.upload = await awaitOutcome(this.#page().api, id);
      this.#latest.push(line.upload);
      line.show(outcome(line.upload, this.files), this.#nextSteps(line, line.upload));
    } catch (error) {
      if (error instanceof ApiError && error.status === 404) this.#forget(id);
      else throw new Error(`The file was sent, but its outcome could not be read. ${messageOf(error)}`, { cause: error });
    }
  }

  /** @type {(line: Line, upload: Upload) => Child} */
  #nextSteps(line, upload) {
    const asked = this.#page().can("edit") ? optionsAskedFor(upload, this.files.options) : [];
    line.offerForOthers = asked.length ? check("The same for the other files here that ask for it", { name: "others" }) : null;
    return [
      asked.length > 0 && optionsForm(upload, asked, async (chosen, entries) => {
        const others = entries.has("others") ? this.#askingFor(asked).filter((other) => other.id !== upload.id) : [];
        for (const each of [...others, upload]) await this.readAgain(each, chosen);
      }, line.offerForOthers),
      this.files.actions?.(upload, this.#page()),
    ];
  }

  /** @param {ReadingOption[]} options */
  #askingFor(options) {
    const finished = [...this.#lines].flatMap(({ upload, busy }) => (upload && !busy ? [upload] : []));
    return finished.filter((upload) => optionsAskedFor(upload, options).length === options.length);
  }

  /**
   * Counts a line as under way during some work, and offers that again if it fails.
   * @type {(line: Line, work: () => Promise<void>) => Promise<void>}
   */
  async #attempt(line, work) {
    if (this.#unfinished === 0) this.#latest = [];
    this.#unfinished++;
    line.busy = true;
    line.failed = false;
    this.#update();
    await work().catch((error) => {
      line.failed = true;
      line.show(h("p", {}, tag("Failed", "bad"), ` ${messageOf(error)} `,
        action("Try again", () => this.#attempt(line, work), { class: "link" })));
    });
    line.busy = false;
    const wantsAttention = !line.copyOf && (line.unused || line.offerForOthers);
    if (wantsAttention && this.#lines.has(line)) this.#list.prepend(line.element); // or it would be lost among hundreds
    this.#unfinished--;
    this.#update();
    if (this.#unfinished === 0) void this.#page().refresh();
  }

  /** @param {string} id */
  #forget(id) {
    const first = this.#byId.get(id);
    this.#byId.delete(id);
    this.#latest = []; // their effect is no longer where the results stand
    for (const line of this.#lines) {
      if (line !== first && line.copyOf !== first) continue;
      this.#lines.delete(line);
      line.element.remove();
    }
  }

  #clearLines() {
    this.#lines.clear();
    this.#byId.clear();
    fill(this.#list);
    this.#update();
    document.querySelector("h1")?.focus();
  }

  #update() {
    const files = this.#lines.size;
    this.#report.hidden = files === 0;
    this.element.hidden = this.#zone.hidden && files === 0;
    this.#clear.hidden = this.#unfinished > 0;
    fill(this.#effect, this.#unfinished === 0 && this.files.effect?.(this.#latest));
    if (this.#unfinished > 0) {
      this.#summary.textContent = `${number(files - this.#unfinished)} of ${counted(files, "file")} finished…`;
      return;
    }
    const unused = [...this.#lines].filter((line) => line.unused).length;
    this.#summary.textContent = `${counted(files - unused, "file")} read${unused ? `, ${number(unused)} could not be used` : ""}`;
    const offers = [...this.#lines].flatMap((line) => line.offerForOthers ?? []);
    for (const offer of offers) offer.hidden = offers.length < 2;
  }
}
