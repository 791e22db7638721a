import { h } from "../ui/dom.js";
import { amount } from "../ui/format.js";
import { cards } from "./cards.js";
import { positionName } from "./terms.js";

/** @import { Hand, HandSeat } from "api" */
/** @import { Frame } from "./frames.js" */

/** Draws one moment of a hand, with the player at the bottom. @type {(hand: Hand, frame: Frame) => HTMLElement} */
export function felt(hand, frame) {
  const hero = Math.max(0, hand.seats.findIndex((seat) => seat.hero));
  const boards = hand.boards.map((board) => board?.slice(0, frame.board) ?? []);
  const distinct = boards.filter((board, i) => i === 0 || String(board) !== String(boards[0]));
  return h("div", { class: `felt poker-table ${hand.seats.length > 6 ? "full" : ""}`, role: "group", "aria-label": "The table" },
    h("div", { class: "middle" }, distinct.map(cards), h("b", {}, `Pot ${amount(frame.pot)}`)),
    hand.seats.map((seat, i) => {
      const element = seatAt(seat, frame);
      const angle = (2 * Math.PI * (i - hero)) / hand.seats.length;
      element.style.setProperty("--x", String(towardEdge(-Math.sin(angle))));
      element.style.setProperty("--y", String(towardEdge(Math.cos(angle))));
      return element;
    }));
}

/** Squares the circle a little, which leaves room for the board on a phone. @param {number} at from -1 to 1 */
function towardEdge(at) {
  return Math.abs(at) < 1e-9 ? 0 : Math.sign(at) * Math.abs(at) ** 0.7;
}

/** @type {(seat: HandSeat, frame: Frame) => HTMLElement} */
function seatAt(seat, { seats, action, over }) {
  const { stack = null, bet = 0, folded = false, note = "", won = 0 } = seats[seat.seat] ?? {};
  const acts = action?.seat === seat.seat;
  const errs = acts && action.decision?.verdict === "mistake";
  const styles = ["seat", folded && "folded", acts && "acting", errs && "faulted", won > 0 && "winner"];
  return h("div", { class: styles.filter(Boolean).join(" ") },
    (seat.hero || over) && cards(seat.cards),
    h("b", {}, seat.hero ? `You, ${positionName(seat.position)}` : positionName(seat.position)),
    h("span", {}, amount(stack)),
    h("em", {}, won > 0 ? `wins ${amount(won)}` : [note, bet > 0 && !folded && amount(bet)].filter(Boolean).join(" ")));
}
