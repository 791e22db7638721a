// The API's names, in a player's words.
import { absent, number, percent, signed } from "../ui/format.js";

/** In the order that a player reads them. @type {Record<string, string>} */
export const statisticNames = {
  vpip: "VPIP",
  pfr: "PFR",
  pfr_ratio: "PFR ratio",
  open_raise: "Open raise",
  open_limp: "Open-limp",
  complete_sb: "Complete small blind",
  cold_call: "Cold call",
  three_bet: "3-bet",
  fold_to_three_bet: "Fold to 3-bet",
  four_bet: "4-bet",
  steal: "Steal",
  fold_sb_to_steal: "Fold SB to steal",
  fold_bb_to_steal: "Fold BB to steal",
  cbet: "Flop c-bet",
  turn_cbet: "Turn c-bet",
  fold_to_cbet: "Fold to flop c-bet",
  flop_check_raise: "Flop check-raise",
  check_raise: "Check-raise",
  aggression: "Aggression",
  went_to_showdown: "Went to showdown",
  won_showdown: "Won at showdown",
  won_when_saw_flop: "Won when saw flop",
  cbet_in_position: "C-bet in position",
  cbet_out_of_position: "C-bet out of position",
  cbet_three_bet_pot: "C-bet in 3-bet pots",
  fold_to_cbet_in_position: "Fold to c-bet in position",
  fold_to_cbet_out_of_position: "Fold to c-bet out of pos.",
  fold_to_cbet_three_bet_pot: "Fold to c-bet in 3-bet pots",
  river_bet: "River bet",
  fold_to_river_bet: "Fold to river bet",
  river_raise: "River raise",
  won_river_call: "Won after river call",
  small_bet: "Bets up to 40% of pot",
  medium_bet: "Bets of 40–80% of pot",
  large_bet: "Bets over 80% of pot",
  fold_to_small_bet: "Fold to bet up to 40%",
  fold_to_medium_bet: "Fold to bet of 40–80%",
  fold_to_large_bet: "Fold to bet over 80%",
  bb_per_100: "Win rate, bb/100",
  all_in_bb_per_100: "All-in adjusted, bb/100",
  cash_out_bb_per_100: "Effect of cash-outs, bb/100",
};

/** @param {string} name */
export function isWinRate(name) {
  return name.endsWith("bb_per_100");
}

/** Writes a value on the scale of the named statistic. @type {(name: string, value: number | null | undefined) => string} */
export function statistic(name, value) {
  if (isWinRate(name)) return signed(value, 1);
  return name === "pfr_ratio" ? number(value, 2) : percent(value);
}

/** Rounds down, so that 100% means all. @param {import("api").Decisions} decisions */
export function shareJudged(decisions) {
  return decisions?.total ? `${Math.floor((100 * decisions.judged) / decisions.total)}%` : absent;
}

/** Writes a healthy range. @type {(name: string, range: {low: number, high: number} | null) => string} */
export function between(name, range) {
  if (!range) return absent;
  return name === "pfr_ratio" ? `${number(range.low, 2)}–${number(range.high, 2)}` : `${number(range.low)}–${number(range.high)}%`;
}

/**
 * What hands can be split and filtered by, with the words for a group's key.
 * @satisfies {Record<string, {label: string, name: (key: string) => string}>}
 */
export const groupings = {
  position: { label: "Position", name: positionName },
  stake: { label: "Big blind", name: (key) => key.toUpperCase().replace("-", " ") },
  site: { label: "Site", name: String },
  players: { label: "Players dealt in", name: String },
  depth: { label: "Effective stack", name: (key) => `${key.replaceAll("_", " ")} bb` },
  year: { label: "Year", name: String },
  month: { label: "Month", name: String },
  day: { label: "Day", name: String },
};

/** @param {string} position */
export function positionName(position) {
  return position.toUpperCase().replace(/\d/, "+$&");
}
