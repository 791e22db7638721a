import { fill, h } from "../ui/dom.js";

/** @import { Upload } from "api" */
/** @import { Child } from "../ui/dom.js" */

/** One file in the uploader's list. */
export class Line {
  #state = h("div", { class: "stack tight" });
  /** What the server has said of the file. @type {Upload | null} */
  upload = null;
  /** The line that speaks for the same bytes. @type {Line | null} */
  copyOf = null;
  /** Offers to give this file's options to others too. @type {HTMLElement | null} */
  offerForOthers = null;
  busy = false;
  failed = false;

  /** @param {string} name */
  constructor(name) {
    this.name = name;
    this.element = h("li", { tabindex: -1 }, h("b", {}, name), this.#state);
  }

  /** @returns {boolean} */
  get unused() {
    return this.copyOf?.unused ?? (this.failed || this.upload?.status !== "done");
  }

  /** @param {Child[]} content */
  show(...content) {
    if (this.#state.contains(document.activeElement)) this.element.focus();
    fill(this.#state, content);
  }
}
