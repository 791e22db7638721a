import { h } from "../ui/dom.js";
import { number, signed } from "../ui/format.js";
import { trackName } from "./tracks.js";

/** @import { Change, Upload } from "api" */

/** Says for each track what some uploads did together. @param {Upload[]} uploads */
export function effectOf(uploads) {
  const changes = uploads.flatMap((upload) => upload.changes ?? []).toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));
  return [...new Set(changes.map(trackName))].map((track) => trackEffect(track, changes.filter((change) => trackName(change) === track)));
}

/** @type {(track: string, oldestFirst: Change[]) => HTMLElement} */
function trackEffect(track, oldestFirst) {
  const before = oldestFirst[0]?.score_before ?? 0;
  const after = oldestFirst.at(-1)?.score_after ?? 0;
  // A leak that one file opened and the next closed is no news.
  const opened = new Set();
  const closed = new Set();
  for (const change of new Map(oldestFirst.map((each) => [each.at, each])).values()) {
    for (const { title } of change.leaks_opened) if (!closed.delete(title)) opened.add(title);
    for (const { title } of change.leaks_closed) if (!opened.delete(title)) closed.add(title);
  }
  /** @type {(what: string, titles: Set<string>) => HTMLElement | false} */
  const leaks = (what, titles) =>
    titles.size > 0 && h("p", {}, h("b", {}, `${titles.size === 1 ? "Leak" : "Leaks"} ${what}: `), `${[...titles].join("; ")}.`);
  return h("div", { class: "notice stack tight" },
    h("p", {}, h("b", {}, `${track}: `),
      before === after
        ? `Poker IQ stays at ${number(after)}.`
        : `Poker IQ went from ${number(before)} to ${number(after)} (${signed(after - before)}).`),
    leaks("opened", opened), leaks("closed", closed));
}
