import { h } from "../ui/dom.js";

/** @type {Record<string, [symbol: string, name: string]>} */
const suits = { s: ["♠", "spades"], h: ["♥", "hearts"], d: ["♦", "diamonds"], c: ["♣", "clubs"] };

/** @param {string[]} dealt such as "Ah" */
export function cards(dealt) {
  return h("span", { class: "cards" }, dealt.map(([letter = "", suit = ""]) => {
    const [symbol, name] = suits[suit] ?? ["?", "an unknown suit"];
    const rank = letter === "T" ? "10" : letter;
    return h("span", { class: name, role: "img", "aria-label": `${rank} of ${name}` }, rank + symbol);
  }));
}
