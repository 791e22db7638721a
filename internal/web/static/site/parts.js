// What the views of a club's public site share, on the hosted page and in the widget.
import { Api, ApiError } from "../ui/api.js";
import { fill, h } from "../ui/dom.js";
import { day, number, useLocale } from "../ui/format.js";

/** @import { ClubAccount, ListPublicSeason, PublicSeason } from "api" */
/** @import { Child } from "../ui/dom.js" */

/**
 * What a view works with.
 * @typedef {object} Site
 * @property {Api} api
 * @property {ClubAccount} club
 * @property {boolean} compact it is a widget, so its lists start short
 * @property {(route: string, text: Child) => Child} link to a view, such as "night/ID"
 * @property {() => Promise<PublicSeason[]>} seasons
 * @property {string | null} season the id of the one on show, or null for the current one
 * @property {((season: string) => void) | null} onSeason null where the reader may not choose
 */

/**
 * All that the records and a player's rivals need, so that the organiser's page can show them too.
 * @typedef {Pick<Site, "api" | "compact" | "link"> & {club: Pick<ClubAccount, "public" | "sections">}} Viewer
 */

/** A club's routes. A page may show two clubs, so each reply brings its club's locale back. */
class ClubApi extends Api {
  /** @type {ClubAccount | undefined} */
  club;

  /** @override @template T @param {string} method @param {string} path @returns {Promise<T>} */
  async send(method, path) {
    /** @type {T} */
    const reply = await super.send(method, path);
    if (this.club) useLocale(this.club);
    return reply;
  }
}

/** @type {(url: string, manner: Omit<Site, "api" | "club" | "seasons">, options: RequestInit) => Promise<Site>} */
export async function openClub(url, manner, options) {
  const api = new ClubApi(url, "", options);
  /** @type {ClubAccount} */
  const club = await api.get("");
  api.club = club;
  /** @type {Promise<ListPublicSeason> | null} */
  let list = null;
  async function seasons() {
    list ??= api.all("/public-seasons");
    try {
      return (await list).items;
    } catch (error) {
      list = null; // so that trying again asks again
      throw error;
    }
  }
  return { ...manner, api, club, seasons };
}

/** @type {(site: Pick<Viewer, "club">, ...sections: ClubAccount["sections"]) => boolean} */
export function shows({ club }, ...sections) {
  return club.public === "full" && sections.some((section) => club.sections.includes(section));
}

/** Why something cannot be shown, in words for a visitor. @param {unknown} error */
export function excuse(error) {
  if (!(error instanceof ApiError) || error.status >= 500 || !error.code) return "This cannot be loaded just now.";
  return error.code === "missing_token" ? "This club has not published its results." : error.message;
}

/** A part that loads, and fails, by itself. @param {() => Promise<Child>} draw */
export function loading(draw) {
  const element = h("div", { class: "stack" });
  async function load() {
    fill(element, h("div", { class: "skeleton", role: "status" }, "Loading…"));
    fill(element, await draw().catch((error) => h("div", { class: "part", role: "status" }, h("p", {}, excuse(error)),
      !(error.code && error.status < 500) && h("button", { type: "button", class: "link", onclick: load }, "Try again"))));
  }
  void load();
  return element;
}

/** Loads its content when it is first opened. @type {(summary: string, draw: () => Promise<Child>) => HTMLElement} */
export function onRequest(summary, draw) {
  const details = h("details", {}, h("summary", {}, summary));
  details.addEventListener("toggle", () => details.append(loading(draw)), { once: true });
  return details;
}

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
export function part(title, ...children) {
  return h("section", { class: "part stack tight" }, h("h2", {}, title), children);
}

/** @type {(...children: Child[]) => HTMLElement} */
export function aside(...children) {
  return h("p", { class: "muted small" }, children);
}

/** A view under a choice of season. @type {(site: Site, draw: (season: string | null) => Promise<Child>) => Promise<Child>} */
export async function bySeason(site, draw) {
  if (!site.onSeason) return draw(site.season);
  const items = await site.seasons();
  const chosen = items.find(({ id }) => id === site.season) ?? items.find(({ current }) => current);
  const content = h("div", {}, loading(() => draw(chosen?.id ?? null)));
  /** @param {{target: HTMLSelectElement}} event */
  function onchange({ target: { value } }) {
    site.season = value;
    site.onSeason?.(value);
    fill(content, loading(() => draw(value)));
  }
  return [
    items.length > 1 && h("select", { class: "seasons", "aria-label": "Season", onchange }, items.map((season) =>
      h("option", { value: season.id, selected: season === chosen }, seasonName(season)))),
    content,
  ];
}

/** @param {{id?: string, name?: string}} season */
export function seasonName({ id, name }) {
  return id === "all" ? "Every night" : name || "Unnamed season";
}

/** @type {(site: Viewer, id: string, name: string) => Child} */
export function playerLink(site, id, name) {
  return shows(site, "profiles", "rivals") ? site.link(`player/${id}`, name) : name;
}

/** @type {(site: Viewer, id: string | null, text: Child) => Child} */
export function nightLink(site, id, text) {
  return id && shows(site, "nights") ? site.link(`night/${id}`, text) : text;
}

/** @param {{date: string | null, night: string | null}} night */
export function nightName({ date, night }) {
  return day(date) + (night ? `, ${night}` : "");
}

/** A place, with a medal for the first three. @param {number | null} place */
export function medal(place) {
  return h("span", { class: `place place-${place}` }, number(place));
}

/** A count of knockouts, which may be shared. @param {number} count */
export function fraction(count) {
  return number(count, count % 1 ? 2 : 0);
}
