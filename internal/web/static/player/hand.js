import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { amount, moment } from "../ui/format.js";
import { loaded } from "../ui/region.js";
import { figures } from "../ui/table.js";
import { positionName } from "./terms.js";

/** @import { Hand, HandAction } from "api" */
/** @import { Api } from "../ui/api.js" */

const streets = [
  { street: "preflop", name: "Preflop", from: 0, to: 0 },
  { street: "flop", name: "Flop", from: 0, to: 3 },
  { street: "turn", name: "Turn", from: 3, to: 4 },
  { street: "river", name: "River", from: 4, to: 5 },
];

const verbs = {
  ante: "ante", dead_blind: "dead blind", small_blind: "small blind", big_blind: "big blind", straddle: "straddle",
  fold: "fold", check: "check", call: "call", bet: "bet", raise: "raise to",
};

/** @type {Record<string, [symbol: string, name: string]>} */
const suits = { s: ["♠", "spades"], h: ["♥", "hearts"], d: ["♦", "diamonds"], c: ["♣", "clubs"] };

/** Shows a hand, action by action. @type {(api: Api, hand: {hand_id: string, site: string}) => void} */
export function openHand(api, { hand_id: id, site }) {
  openDialog(`Hand ${id}`, () => loaded(async () => replay(await api.get(`/hands/${encodeURIComponent(id)}`, { site }))));
}

/** @param {Hand} hand */
function replay(hand) {
  const hero = hand.seats.find((seat) => seat.hero);
  const shown = hand.seats.filter((seat) => !seat.hero && seat.cards.length > 0);
  return [
    h("div", { class: "row spread" },
      hero && h("p", { class: "row" }, cards(hero.cards), h("b", {}, `You, ${positionName(hero.position)}`)),
      h("p", { class: "muted small" }, `${hand.site} · ${moment(hand.played_at)} · amounts in ${hand.currency ?? "chips"}`)),
    figures([
      ["Big blind", amount(hand.big_blind)],
      ["Pot", amount(hand.pot)],
      ["Your result", (hand.net > 0 ? "+" : "") + amount(hand.net)],
    ]),
    streets.map(({ street, name, from, to }) => {
      const actions = hand.actions.filter((each) => each.street === street);
      const dealt = hand.boards.map((board) => board?.slice(from, to) ?? []).filter((board) => board.length > 0);
      return actions.length + dealt.length > 0 && h("section", { class: "street" },
        h("div", { class: "stack tight" }, h("h3", {}, name), dealt.map(cards)),
        h("ol", { class: "plain" }, actions.map(actionLine)));
    }),
    shown.length > 0 && h("section", { class: "street" }, h("h3", {}, "Shown"),
      h("ul", { class: "plain stack tight" }, shown.map((seat) => h("li", { class: "row" }, cards(seat.cards), positionName(seat.position))))),
  ];
}

/** @param {HandAction} action */
function actionLine({ hero, position, action, amount: added, to, all_in: allIn }) {
  const size = action === "raise" ? to : added;
  return h("li", { class: hero && "hero" },
    h("span", {}, hero ? "You" : positionName(position)), ` ${verbs[action]}`, size > 0 && ` ${amount(size)}`, allIn && ", all-in");
}

/** @param {string[]} dealt such as "Ah" */
function cards(dealt) {
  return h("span", { class: "cards" }, dealt.map(([letter = "", suit = ""]) => {
    const [symbol, name] = suits[suit] ?? ["?", "an unknown suit"];
    const rank = letter === "T" ? "10" : letter;
    return h("span", { class: name, role: "img", "aria-label": `${rank} of ${name}` }, rank + symbol);
  }));
}
