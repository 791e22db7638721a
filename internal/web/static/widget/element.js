import { excuse, loading, openClub } from "../site/parts.js";
import { publishedViews } from "../site/views.js";
import { ApiError } from "../ui/api.js";
import { fill, h } from "../ui/dom.js";
import { useLocale } from "../ui/format.js";
import { clubIQPanel } from "./clubiq.js";

/** @import { Site } from "../site/parts.js" */

/* global WIDGET_STYLES */

const listNames = ["players", "standings", "nights", "records"];

// Any Authorization header gets a reply that no cache has kept. This one opens nothing.
const uncached = { headers: { Authorization: "None" } };

if (!customElements.get("club-iq")) defineWidget(); // the line may be pasted twice

/** Defines <club-iq club="ID" show="players standings nights records" season="ID|choose" panel="none" theme="light|dark">. */
function defineWidget() {
  const script = document.currentScript ?? document.querySelector('script[src*="/embed.js"]');
  const { origin } = new URL(script instanceof HTMLScriptElement ? script.src : location.href);
  // Unlike a style element, a constructed sheet needs nothing of the host's style-src.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(WIDGET_STYLES);

  customElements.define("club-iq", class extends HTMLElement {
    static observedAttributes = ["club", "show", "season", "panel"];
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
      const season = this.getAttribute("season");
      const choice = season === "choose";
      const stage = h("div");
      const site = await openClub(`${origin}/v1/clubs/${club}`, {
        compact: true, season: choice ? null : season, onSeason: choice ? () => {} : null,
        link: (route, text) =>
          h("button", { type: "button", class: "link", onclick: (event) => visit(site, stage, route, event.currentTarget) }, text),
      }, this.hasAttribute("fresh") ? uncached : {});
      // Rows and readouts are drawn on demand, perhaps after another club's.
      for (const type of ["click", "pointermove", "pointerleave"]) stage.addEventListener(type, () => useLocale(site.club), true);

      const views = publishedViews(site);
      const asked = (this.getAttribute("show") ?? "").split(/[\s,]+/).filter((name) => listNames.includes(name));
      const lists = asked.flatMap((name) => views.get(name) ?? []);
      const content = lists.map((view) => loading(() => view(site, "")));
      const panel = (lists.length === 0 || this.getAttribute("panel") !== "none") && clubIQPanel(await site.api.get("/clubiq"));
      fill(stage, h("div", { class: "stack" }, panel, content));
      return [h("h2", {}, site.club.name), stage];
    }

    /** @param {unknown} error */
    #failure(error) {
      if (error instanceof ApiError && error.status === 401) return widgetNote(excuse(error));
      return [widgetNote(excuse(error)), h("button", { type: "button", class: "link", onclick: () => this.#load() }, "Try again")];
    }
  });
}

/**
 * Shows a night or a player in place of what is on the stage, until the reader goes back.
 * @type {(site: Site, stage: HTMLElement, route: string, opener: HTMLElement) => void}
 */
function visit(site, stage, route, opener) {
  const [name = "", id = ""] = route.split("/");
  const before = [...stage.children];
  function goBack() {
    fill(stage, before);
    opener.focus();
  }
  const back = h("button", { type: "button", class: "link", onclick: goBack }, "‹ Back");
  fill(stage, h("div", { class: "stack" }, h("div", {}, back), loading(async () => publishedViews(site).get(name)?.(site, id))));
  back.focus();
}

/** @param {string} text */
function widgetNote(text) {
  return h("div", { role: "status" }, h("p", { class: "eyebrow" }, "ClubIQ"), h("p", {}, text));
}
