import { Api } from "../ui/api.js";
import { showScreen } from "../ui/blocks.js";
import { h } from "../ui/dom.js";
import { input } from "../ui/form.js";
import { counted } from "../ui/format.js";
import { loaded } from "../ui/region.js";
import { operationEntry } from "./operation.js";
import { paragraphs, schemaEntry } from "./schema.js";

/** @import { Description } from "./openapi.js" */

showScreen(loaded(async () => {
  showReference(await new Api().get("/openapi.json"));
  addEventListener("hashchange", reveal);
  reveal();
  return null;
}));

/** @param {Description} description */
function showReference({ info, paths, components: { schemas } }) {
  /** @type {Map<string, HTMLElement[]>} */
  const groups = new Map();
  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(methods)) {
      const name = operation.tags?.[0] ?? "Other";
      groups.set(name, [...(groups.get(name) ?? []), operationEntry(method.toUpperCase(), path, operation, schemas)]);
    }
  }
  groups.set("Shapes", Object.entries(schemas).map(([name, schema]) => schemaEntry(name, schema)));

  const sections = [...groups].map(([name, entries]) => {
    const id = name.toLowerCase().replace(/\W+/g, "-");
    const element = h("section", { class: "card", id, tabindex: -1 }, h("h2", {}, name), entries);
    return { entries, element, link: h("a", { href: `#${id}` }, name) };
  });
  const found = h("p", { class: "muted small", role: "status" });

  /** @param {string} wanted */
  function filter(wanted) {
    const words = wanted.split(/\s+/);
    let matches = 0;
    for (const { entries, link, element } of sections) {
      for (const entry of entries) {
        const text = `${entry.id} ${entry.querySelector("summary")?.textContent}`.toLowerCase();
        entry.hidden = !words.every((word) => text.includes(word));
      }
      const shown = entries.filter((entry) => !entry.hidden).length;
      element.hidden = link.hidden = shown === 0;
      matches += shown;
    }
    found.textContent = wanted && `${counted(matches, "result")}.`;
  }

  showScreen(
    h("section", { class: "card felt stack tight" }, h("h1", {}, "API reference"), paragraphs(info.description),
      h("p", {}, "Send your token as ", h("code", {}, "Authorization: Bearer TOKEN"), ". For a client generator, take ",
        h("a", { href: "/openapi.json" }, "openapi.json"), ".")),
    h("div", { class: "reference" },
      h("div", { class: "stack tight contents" },
        input("Find a route or shape", { type: "search", oninput: (event) => filter(event.target.value.trim().toLowerCase()) }),
        found,
        h("nav", { "aria-label": "Sections" }, sections.map(({ link }) => link))),
      h("div", { class: "stack" }, sections.map(({ element }) => element))));
}

/** Opens the entry that the address names, even one that the search has hidden. */
function reveal() {
  const target = document.getElementById(location.hash.slice(1));
  if (target instanceof HTMLDetailsElement) {
    target.open = true;
    target.hidden = false;
    target.closest("section")?.removeAttribute("hidden");
    target.querySelector("summary")?.focus();
  }
  target?.scrollIntoView();
}
