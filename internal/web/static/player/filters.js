// A view's filters live in its address, so that it can be reloaded, shared and gone back to.
import { withQuery } from "../ui/api.js";
import { fill, h } from "../ui/dom.js";
import { field, form, input, select } from "../ui/form.js";
import { number } from "../ui/format.js";
import { loaded } from "../ui/region.js";
import { groupings, positionName, statisticNames } from "./terms.js";

/** @import { TableResult, Track } from "api" */
/** @import { Api, Query } from "../ui/api.js" */
/** @import { Child } from "../ui/dom.js" */
/** @typedef {Record<string, string>} Filters by the API's names */

const trackParameters = ["game", "mode", "play"];

/** What the address says after its view's name. */
export function addressQuery() {
  return new URLSearchParams(location.hash.replace(/^[^?]*\??/, ""));
}

/** @returns {Filters} */
export function currentFilters() {
  return Object.fromEntries([...addressQuery()].filter(([name, value]) => value && !trackParameters.includes(name)));
}

/** @type {(view: string, track: Track, filters?: Query) => string} */
export function addressOf(view, { game, mode, play }, filters = {}) {
  return withQuery(`#${view}`, { game, mode, play, ...filters });
}

/** @type {(text: Child, track: Track, filters: Query) => HTMLElement} */
export function handsLink(text, track, filters) {
  return h("a", { href: addressOf("hands", track, filters) }, text);
}

/**
 * A list to choose from. It keeps a value that came by a link, such as several at once.
 * @type {(label: string, name: string, options: [string, string][], any?: string) => HTMLElement}
 */
export function choice(label, name, options, any = "Any") {
  const chosen = currentFilters()[name] ?? "";
  /** @type {[string, string][]} */
  const linked = chosen && !options.some(([value]) => value === chosen) ? [[chosen, inWords(name, chosen)]] : [];
  return field(label, select({ name }, [["", any], ...options, ...linked], chosen));
}

/** @type {Record<string, string>} */
const labels = { did: "You did", did_not: "You did not", could: "You could", choice: "Spot", spot: "Decision" };

/** @type {(name: string, value: string) => string} */
function inWords(name, value) {
  if (name === "session") return "one";
  const values = value.split(",");
  if (name === "position") return values.map(positionName).join(", ");
  return values.map((each) => statisticNames[each] ?? each.replaceAll("_", " ")).join(", ");
}

/**
 * The filters that are on, each with a way to drop it, above a form for all of them.
 * @param {Api} api @param {Track} track @param {string} view
 * @param {() => Child} [more] fields of the view's own
 */
export function filterPanel(api, track, view, more) {
  const filters = currentFilters();
  const on = Object.entries(filters).filter(([name]) => name !== "sort").map(([name, value]) => {
    const text = `${labels[name] ?? name.replace(/^./, (first) => first.toUpperCase())}: ${inWords(name, value)}`;
    return h("a", { class: "chip", href: addressOf(view, track, { ...filters, [name]: "" }), "aria-label": `Remove ${text}` }, `${text} ✕`);
  });
  // The stakes and sites to choose from are fetched only when they are wanted.
  const body = h("div");
  const ontoggle = () => body.hasChildNodes() || fill(body, loaded(() => filterForm(api, track, view, more)));
  return h("section", { class: "card stack tight filters" },
    h("details", { ontoggle }, h("summary", {}, "Filter"), body),
    on.length > 0 && h("p", { class: "row" }, on));
}

/** @type {(api: Api, track: Track, view: string, more?: () => Child) => Promise<HTMLElement>} */
async function filterForm(api, track, view, more) {
  const { game, mode, play } = track;
  /** Offers only what was played. @param {keyof typeof groupings} by */
  async function played(by) {
    const { label, name } = groupings[by];
    /** @type {TableResult} */
    const { groups } = await api.get("/stats", { game, mode, play, group_by: by });
    return choice(label, by, groups.map(({ key, hands }) => [key, `${name(key)} (${number(hands)})`]));
  }
  const lists = await Promise.all([
    played("position"), mode === "cash" && played("stake"), played("site"), played("players"), played("depth"),
  ]);
  const filters = currentFilters();
  /** A date field would drop a month or a time that came by a link. @type {(label: string, name: string) => HTMLElement} */
  function date(label, name) {
    const value = filters[name] ?? "";
    return input(label, { name, value, type: /^(\d{4}-\d\d-\d\d)?$/.test(value) ? "date" : "text" });
  }
  return form({
    action: "Apply",
    async submit(entries) {
      const chosen = Object.fromEntries([...entries.keys()].map((name) => [name, entries.text(name).replace(/\s*,\s*/g, ",")]));
      if (chosen.from && chosen.to && chosen.from.slice(0, chosen.to.length) > chosen.to) {
        throw new Error("The first day is after the last.");
      }
      location.hash = addressOf(view, track, { ...filters, ...chosen });
    },
  }, h("div", { class: "fields" }, more?.(), lists, date("First day, UTC", "from"), date("Last day, UTC", "to")));
}
