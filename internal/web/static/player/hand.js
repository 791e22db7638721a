import { tag } from "../ui/blocks.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { amount, moment, number } from "../ui/format.js";
import { loaded } from "../ui/region.js";
import { figures } from "../ui/table.js";
import { cards } from "./cards.js";
import { felt } from "./felt.js";
import { deed, framesOf, streets, who } from "./frames.js";

/** @import { Hand, HandAction } from "api" */
/** @import { Api } from "../ui/api.js" */

/**
 * A link that replays a hand, from the decision at issue if it has one. Its text is the player's cards.
 * @type {(api: Api, hand: {hand_id: string, site: string}, held: string | null) => HTMLElement}
 */
export function replayLink(api, { hand_id: id, site }, held) {
  const draw = async () => replay(await api.get(`/hands/${encodeURIComponent(id)}`, { site }));
  const onclick = () => openDialog(`Hand ${id}`, () => loaded(draw));
  return h("button", { type: "button", class: "link", "aria-haspopup": "dialog", onclick }, held ?? "Not seen");
}

/** @param {Hand} hand */
function replay(hand) {
  const frames = framesOf(hand);
  const losses = frames.map(({ action }) => action?.decision?.loss ?? 0);
  const [stage, caption, verdict] = [h("div"), h("p", { class: "caption", role: "status" }), h("div")];
  /** @param {HandAction} action */
  const stepOf = (action) => frames.findIndex((frame) => frame.action === action);
  const lines = new Map(hand.actions.map((action) => [action, actionLine(action, stepOf(action), show)]));
  let at = 0;

  /** @param {number} step */
  function show(step) {
    at = Math.max(0, Math.min(frames.length - 1, step));
    const frame = frames[at];
    if (!frame) return;
    fill(stage, felt(hand, frame));
    fill(caption, h("b", {}, frame.caption), " ", h("span", { class: "muted small nowrap" }, `${at + 1} of ${frames.length}`));
    fill(verdict, verdictOn(frame.action));
    for (const [action, line] of lines) line.ariaCurrent = action === frame.action ? "step" : null;
  }

  /** @type {(label: string, step: () => number) => HTMLElement} */
  const button = (label, step) => h("button", { type: "button", class: "button", onclick: () => show(step()) }, label);
  /** @param {KeyboardEvent} event */
  const onkeydown = ({ key }) => (key === "ArrowLeft" || key === "ArrowRight") && show(at + (key === "ArrowLeft" ? -1 : 1));
  show(losses.indexOf(Math.max(...losses)));
  return h("div", { class: "stack tight", onkeydown },
    stage,
    h("div", { class: "steps" },
      button("Start", () => 0), button("Back", () => at - 1), button("Next", () => at + 1), button("End", () => frames.length)),
    caption, verdict,
    figures([
      ["Big blind", amount(hand.big_blind)], ["Pot", amount(hand.pot)], ["Your result", (hand.net > 0 ? "+" : "") + amount(hand.net)],
    ]),
    h("p", { class: "muted small" }, `${hand.site} · ${moment(hand.played_at)} · amounts in ${hand.currency ?? "chips"}`),
    streets.map(({ street, name, from, to }) => {
      const actions = hand.actions.filter((each) => each.street === street);
      const dealt = hand.boards.map((board) => board?.slice(from, to) ?? []).filter((board) => board.length > 0);
      return actions.length + dealt.length > 0 && h("section", { class: "street" },
        h("div", { class: "stack tight" }, h("h3", {}, name), dealt.map(cards)),
        h("ol", { class: "plain" }, actions.map((action) => lines.get(action))));
    }));
}

/** @param {HandAction} [action] */
function verdictOn(action) {
  const { verdict, better, loss, explanation } = action?.decision ?? {};
  if (verdict === "mistake") {
    const checkedRiver = action?.action === "check" && action.street === "river";
    const advice = checkedRiver && better === "raise" ? "bet" : better;
    return h("p", { class: "notice bad" }, h("b", {}, `A mistake of ${number(loss, 2)} bb. Better: ${advice}. `), explanation);
  }
  return verdict && h("p", { class: "notice" }, verdict === "fine" ? "A sound decision." : `Not judged. ${explanation}`);
}

/** A post has no step of its own. @type {(action: HandAction, step: number, show: (step: number) => void) => HTMLElement} */
function actionLine(action, step, show) {
  /** @param {Event} event */
  function onclick({ currentTarget }) {
    show(step);
    if (currentTarget instanceof Element) currentTarget.closest("dialog")?.scrollTo({ top: 0 });
  }
  const text = [h("span", {}, who(action)), ` ${deed(action)}`];
  return h("li", { class: action.hero && "hero" },
    step < 0 ? text : h("button", { type: "button", onclick }, text),
    action.decision?.verdict === "mistake" && [" ", tag("mistake", "bad")]);
}
