import { bar, card } from "../ui/blocks.js";
import { lineChart } from "../ui/chart.js";
import { h } from "../ui/dom.js";
import { counted, moment, number, signed } from "../ui/format.js";
import { ring } from "../ui/ring.js";
import { figures, table } from "../ui/table.js";
import { handsLink } from "./filters.js";
import { moneyWon } from "./money.js";
import { shareJudged, statistic } from "./terms.js";
import { trackName, trackQuery } from "./tracks.js";

/** @import { Explanation, ListSession, Session, Track } from "api" */

const componentNames = { preflop: "Preflop", postflop: "Postflop", river: "River", leaks: "Leaks", result: "Result" };

/** @type {import("./tracks.js").TrackView} */
export async function scoreOf(api, track) {
  /** @type {ListSession} */
  const { items: sessions } = await api.all("/sessions", trackQuery(track));
  return [
    headline(track),
    h("div", { class: "columns" }, track.explanation && components(track, track.explanation), sessions.length > 0 && trend(sessions)),
    sessionTable(sessions, track),
  ];
}

/** @param {Track} track */
function headline(track) {
  const { score, steady, focus, decisions } = track;
  return h("section", { class: "card felt score" },
    ring({ share: score / 1000, text: number(score), caption: "Poker IQ", label: `Poker IQ ${score} out of 1,000` }),
    h("div", { class: "stack tight" },
      h("p", { class: "eyebrow" }, trackName(track)),
      h("h2", { class: "headline" }, track.label),
      h("p", { class: "muted" },
        track.coverage?.warning ? "The label counts only the hands that were read." : "The label says how far to trust the score.",
        track.hands_to_next_label !== null && ` ${counted(track.hands_to_next_label, "hand")} to go until “${track.next_label}”.`),
      focus && h("p", { class: "notice" }, h("b", {}, "Work on this first: "),
        h("a", { href: `#${focus.source}` }, focus.title), `. ${focus.evidence}`),
      track.money?.map((sums) => h("p", { class: "muted" }, moneyWon(sums))),
      steady && h("p", { class: "muted" }, "Your steady reading is ", h("b", {}, number(steady.value)),
        `, likely between ${number(steady.low)} and ${number(steady.high)}: `,
        `your latest ${counted(steady.hands, "hand")} together, without all-in luck. `, steady.difference)),
    figures([
      ["Hands", number(track.hands)],
      ["Sessions", number(track.session_count)],
      ["Win rate, bb/100", statistic("bb_per_100", track.stats.bb_per_100?.value)],
      ["Open leaks", number(track.leaks.length)],
      ["Mistakes cost, bb/100", number(decisions?.loss_per_100.value, 1)],
      ["Decisions judged", shareJudged(decisions)],
    ]));
}

/** @type {(track: Track, explanation: NonNullable<Explanation>) => HTMLElement} */
function components(track, { parts, summary }) {
  return card({
    title: "Five components",
    about: `From your latest session of ${counted(track.component_hands, "hand")}. Five times their sum is its worth. `
      + "One session’s figures are mostly luck.",
  },
    h("ul", { class: "plain stack components" }, parts.map((part) => h("li", {},
      h("p", { class: "row spread" }, h("b", {}, componentNames[part.component]),
        h("span", {}, h("b", {}, number(part.points, 1)), h("span", { class: "muted" }, ` of ${part.max}`))),
      bar(part.points / part.max),
      h("p", { class: "muted small" }, part.summary)))),
    h("p", { class: "notice" }, summary));
}

/** @param {Session[]} sessions */
function trend(sessions) {
  return card({ title: "Score by session", about: "Each session pulls the score toward its own worth. Everyone starts at 500." },
    h("div", { class: "tall" }, lineChart({
      label: "Poker IQ after each session", points: sessions, baseline: 500, format: number,
      x: { label: "Session", name: (session) => moment(session.start) },
      series: [{ name: "Score", value: (session) => session.score }],
    })));
}

/** @type {(sessions: Session[], track: Track) => HTMLElement} */
function sessionTable(sessions, track) {
  return card({ title: "Sessions", about: "A break of over an hour starts a new one." },
    table("Sessions", sessions.toReversed(), [
      { label: "Started", cell: (session) => moment(session.start) },
      {
        label: "Hands", style: "number",
        cell: (session) => handsLink(number(session.hands), track, { session: session.id, sort: "time" }),
      },
      { label: "bb/100", style: "number wide-only", cell: (session) => signed(session.bb_per_100, 1) },
      { label: "Worth", style: "number", cell: (session) => number(session.target) },
      { label: "Change", style: "number", cell: ({ change }) => h("span", { class: change < 0 ? "bad" : "good" }, signed(change)) },
      { label: "Score", style: "number", cell: (session) => h("b", {}, number(session.score)) },
    ], { shown: 6 }));
}
