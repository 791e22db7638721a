// A hand as the moments that a replay steps through.
import { amount } from "../ui/format.js";
import { positionName } from "./terms.js";

/** @import { Hand, HandAction } from "api" */

/**
 * @typedef {object} Frame
 * @property {string} caption
 * @property {number} board how many of its cards are out
 * @property {number} pot
 * @property {Record<number, SeatState>} seats by number
 * @property {HandAction} [action] the one that has just been made
 * @property {boolean} [over]
 */

/** @typedef {{stack: number | null, bet: number, folded: boolean, note: string, won: number}} SeatState */

export const streets = [
  { street: "preflop", name: "Preflop", from: 0, to: 0 },
  { street: "flop", name: "Flop", from: 0, to: 3 },
  { street: "turn", name: "Turn", from: 3, to: 4 },
  { street: "river", name: "River", from: 4, to: 5 },
];

const verbs = {
  ante: "ante", dead_blind: "dead blind", small_blind: "small blind", big_blind: "big blind", straddle: "straddle",
  fold: "fold", check: "check", call: "call", bet: "bet", raise: "raise to",
};

const choices = ["fold", "check", "call", "bet", "raise"];

/** @param {{hero: boolean, position: string}} seat */
export function who({ hero, position }) {
  return hero ? "You" : positionName(position);
}

/** Such as "raise to 0.75". @param {HandAction} action */
export function deed({ action, amount: added, to, all_in: allIn }) {
  const size = action === "raise" ? to : added;
  return `${verbs[action]}${size > 0 ? ` ${amount(size)}` : ""}${allIn ? ", all-in" : ""}`;
}

/** The first frame has the blinds in, and the last has the pot paid out. @param {Hand} hand */
export function framesOf(hand) {
  /** @type {Frame[]} */
  const frames = [];
  /** @type {Frame} */
  const now = {
    caption: "", board: 0, pot: 0,
    seats: Object.fromEntries(hand.seats.map(({ seat, stack }) => [seat, { stack, bet: 0, folded: false, note: "", won: 0 }])),
  };
  /** @type {(caption: string, action?: HandAction) => void} */
  const keep = (caption, action) => void frames.push({ ...structuredClone(now), caption, action });
  const endRound = () => Object.values(now.seats).forEach((seat) => Object.assign(seat, { bet: 0, note: "" }));

  for (const { street, name, to } of streets) {
    if (to > (hand.boards[0]?.length ?? 0)) break;
    const actions = hand.actions.filter((each) => each.street === street);
    if (to > 0) endRound();
    now.board = to;
    for (const post of actions.filter((each) => !choices.includes(each.action))) play(now, post);
    keep(to > 0 ? name : "The cards are dealt");
    for (const action of actions.filter((each) => choices.includes(each.action))) {
      play(now, action);
      keep(`${who(action)}: ${deed(action)}`, action);
    }
  }

  endRound();
  for (const { seat, stack, won, net } of hand.seats) {
    Object.assign(now.seats[seat] ?? {}, { won, stack: stack === null ? null : stack + net });
  }
  Object.assign(now, { pot: hand.pot, over: true });
  const paid = hand.seats.filter((seat) => seat.won > 0).map((seat) => `${who(seat)} ${seat.hero ? "win" : "wins"} ${amount(seat.won)}`);
  keep([...paid, hand.fees > 0 && `the site takes ${amount(hand.fees)}`].filter(Boolean).join("; ") || "The hand is over");
  return frames;
}

/** @type {(frame: Frame, action: HandAction) => void} */
function play(frame, action) {
  const seat = frame.seats[action.seat];
  if (!seat) return;
  // Rounded, or binary fractions would leave a speck in a stack that is all in.
  if (seat.stack !== null) seat.stack = Math.round((seat.stack - action.amount) * 1e6) / 1e6;
  seat.bet = action.to;
  seat.folded ||= action.action === "fold";
  seat.note = action.all_in ? "all-in" : choices.includes(action.action) ? action.action : "";
  frame.pot = Math.max(frame.pot, action.pot);
}
