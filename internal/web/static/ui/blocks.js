// The pieces that every page is built of.
import { h, svg } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** @param {{title: string, about?: Child, tools?: Child}} head @param {Child[]} children */
export function card({ title, about, tools }, ...children) {
  return h("section", { class: "card stack" },
    h("div", { class: "row spread" },
      h("div", { class: "grow" }, h("h2", {}, title), about && h("p", { class: "muted small" }, about)), tools),
    children);
}

/** @type {(title: string, text: string, ...children: Child[]) => HTMLElement} */
export function empty(title, text, ...children) {
  return h("div", { class: "card empty stack tight" }, h("h2", {}, title), h("p", { class: "muted" }, text), children);
}

/** @type {(text: string, tone?: string) => HTMLElement} */
export function tag(text, tone = "muted") {
  return h("span", { class: `tag ${tone}` }, text);
}

/** Repeats a figure that stands beside it as text. @param {number} share from 0 to 1 */
export function bar(share) {
  return svg("svg", { class: "bar", "aria-hidden": "true" }, svg("rect", { width: `${100 * share}%`, height: "100%" }));
}

/**
 * A row of buttons of which one is pressed.
 * @template Choice
 * @param {string} label
 * @param {Choice[]} choices
 * @param {{name: (choice: Choice) => string, chosen: Choice | undefined, choose: (choice: Choice) => void}} options
 */
export function switcher(label, choices, { name, chosen, choose }) {
  const buttons = choices.map((choice, i) => h("button", {
    type: "button", "data-key": `${label}-${i}`, "aria-pressed": String(choice === chosen),
    onclick() {
      buttons.forEach((button, n) => button.setAttribute("aria-pressed", String(n === i)));
      choose(choice);
    },
  }, name(choice)));
  return h("div", { class: "switch", role: "group", "aria-label": label }, buttons);
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {unknown} error */
export function errorNotice(error) {
  return h("p", { class: "notice bad", role: "alert" }, messageOf(error));
}

/** Puts content in the page's main element, and the focus on its heading. @param {Child[]} content */
export function showScreen(...content) {
  const main = document.querySelector("main");
  main?.replaceChildren(h("div", { class: "stack" }, content));
  main?.querySelector("h1")?.setAttribute("tabindex", "-1");
  main?.querySelector("h1")?.focus();
}
