import { Api, ApiError } from "../ui/api.js";
import { fill, h } from "../ui/dom.js";
import { clubIQPanel } from "./clubiq.js";
import { publicLists } from "./lists.js";

/** @import { ClubAccount, ClubIq as ClubIQ } from "api" */

/* global WIDGET_STYLES */

if (!customElements.get("club-iq")) defineWidget(); // the line may be pasted twice

/** Defines <club-iq club="ID" show="players standings" season="ID" theme="light|dark">. */
function defineWidget() {
  const script = document.currentScript ?? document.querySelector('script[src*="/embed.js"]');
  const { origin } = new URL(script instanceof HTMLScriptElement ? script.src : location.href);
  // Unlike a style element, a constructed sheet needs nothing of the host's style-src.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(WIDGET_STYLES);

  customElements.define("club-iq", class extends HTMLElement {
    static observedAttributes = ["club", "show", "season"];
    #card = h("section", { class: "theme widget stack", part: "card", lang: "en", "aria-label": "ClubIQ" });
    #turn = 0;

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      root.adoptedStyleSheets = [sheet];
      root.append(h("div", { class: "isolated" }, this.#card));
    }

    connectedCallback() {
      void this.#load();
    }

    attributeChangedCallback() {
      void this.#load();
    }

    async #load() {
      const turn = ++this.#turn;
      await Promise.resolve(); // attributes that are set together make one request
      if (turn !== this.#turn || !this.isConnected) return;
      fill(this.#card, h("div", { class: "skeleton" }, "Loading ClubIQ…"));
      const content = await this.#content().catch((error) => this.#failure(error));
      if (turn === this.#turn) fill(this.#card, content);
    }

    async #content() {
      const club = this.getAttribute("club")?.trim() ?? "";
      if (!/^[\w-]+$/.test(club)) return widgetNote("The widget needs a club’s id.");
      const api = new Api(`${origin}/v1/clubs/${club}`);
      /** @type {[ClubAccount, ClubIQ]} */
      const [account, clubIQ] = await Promise.all([api.get(""), api.get("/clubiq")]);
      const show = account.public === "full" && this.getAttribute("show");
      return [h("h2", {}, account.name), clubIQPanel(clubIQ), show && await publicLists(api, show, this.getAttribute("season"))];
    }

    /** @param {unknown} error */
    #failure(error) {
      if (error instanceof ApiError && error.status === 401) return widgetNote("This club has not published its results.");
      return [
        widgetNote(error instanceof ApiError && error.status < 500 && error.code ? error.message : "ClubIQ cannot be loaded just now."),
        h("button", { type: "button", class: "link", onclick: () => this.#load() }, "Try again"),
      ];
    }
  });
}

/** @param {string} text */
function widgetNote(text) {
  return h("div", { role: "status" }, h("p", { class: "eyebrow" }, "ClubIQ"), h("p", {}, text));
}
