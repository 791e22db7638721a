// A club's hosted site, at /c/ID. The view is in the fragment, and the season in the query.
import { fill, h } from "../ui/dom.js";
import { homeView } from "./home.js";
import { aside, loading, openClub, part } from "./parts.js";
import { publishedViews } from "./views.js";

/** @import { Site } from "./parts.js" */

/** Each tab's name, and the views under it. */
const tabs = {
  Home: ["home"], Standings: ["standings"], Nights: ["nights", "night"], Players: ["players", "player"], Records: ["records"],
};

document.querySelector("main")?.replaceChildren(loading(async () => {
  const site = await openClub(`/v1/clubs/${location.pathname.split("/").at(-1)}`, {
    compact: false,
    link: (route, text) => h("a", { class: "link", href: `#${route}` }, text),
    season: new URLSearchParams(location.search).get("season"),
    onSeason: (season) => history.replaceState(null, "", `?${new URLSearchParams({ season })}${location.hash}`),
  }, reloaded() ? { cache: "no-cache" } : {});
  return page(site);
}));

/** Replies are kept for a minute, which someone who reloads does not want. */
function reloaded() {
  return performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type === "reload");
}

/** @param {Site} site */
function page(site) {
  const views = publishedViews(site).set("home", homeView);
  const links = Object.entries(tabs).filter(([, [first = ""]]) => views.has(first))
    .map(([name, under]) => ({ name, under, link: h("a", { href: `#${under[0]}` }, name) }));
  const content = h("div", { tabindex: -1 });

  function route() {
    const [name = "", id = ""] = (location.hash.slice(1) || "home").split("/");
    const view = views.get(name);
    const tab = links.find(({ under }) => under.includes(name));
    for (const { link } of links) link.ariaCurrent = link === tab?.link ? "page" : null;
    document.title = tab && name !== "home" ? `${tab.name} · ${site.club.name}` : site.club.name;
    fill(content, view ? loading(() => view(site, id)) : part("Not published", aside("The club’s site has no such page.")));
  }
  addEventListener("hashchange", () => {
    route();
    scrollTo(0, 0);
    if (document.activeElement === document.body) content.focus({ preventScroll: true }); // the link has gone
  });
  route();
  return [
    h("header", { class: "card felt banner" }, h("h1", {}, site.club.name),
      links.length > 1 && h("nav", { class: "tabs", "aria-label": "Views" }, links.map(({ link }) => link))),
    content,
  ];
}
