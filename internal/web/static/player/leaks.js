import { card, empty, tag } from "../ui/blocks.js";
import { h, svg } from "../ui/dom.js";
import { absent, counted, day, number, signed } from "../ui/format.js";
import { table } from "../ui/table.js";
import { handsLink } from "./filters.js";
import { replayLink } from "./hand.js";
import { between, positionName, statistic } from "./terms.js";
import { trackQuery } from "./tracks.js";

/** @import { Episode, Example, Leak, ListEpisode, Waiting, Watched } from "api" */
/** @import { Api } from "../ui/api.js" */
/** @import { Column } from "../ui/table.js" */

/** @type {Column<Example>[]} */
const pricedColumns = [
  { label: "Better", cell: (example) => example.better ?? absent },
  { label: "Cost, bb", style: "number", cell: (example) => number(example.loss, 2) },
];

/** @type {Column<Example>[]} */
const resultColumns = [{ label: "Won, bb", style: "number", cell: (example) => signed(example.net_bb, 1) }];

const severityTones = { high: "bad", medium: "warn", low: "muted" };

/** @type {import("./tracks.js").TrackView} */
export async function leaksOf(api, track) {
  const { leaks, watch, waiting } = track;
  /** @type {ListEpisode} */
  const { items: episodes } = await api.all("/leak-history", trackQuery(track));
  const closed = episodes.filter((episode) => episode.closed);
  return [
    leaks.map((leak) => leakCard(api, track, leak)),
    leaks.length === 0 && empty("No leak found",
      "A leak is named only when a statistic lies clearly outside its healthy range. More hands may still bring one out."),
    watch && watch.length > 0 && watchCard(watch),
    waiting.length > 0 && waitingCard(waiting),
    closed.length > 0 && closedCard(closed),
  ];
}

/** @type {(api: Api, track: import("api").Track, leak: Leak) => HTMLElement} */
function leakCard(api, track, leak) {
  const { lately } = leak;
  return card({
    title: leak.title,
    about: `Open since ${day(leak.since)}. Measured on ${counted(leak.chances, "chance")}.`,
    tools: tag(`${leak.severity} severity`, severityTones[leak.severity]),
  }, h("div", { class: "columns leak" },
    h("div", { class: "stack" },
      h("p", {}, leak.what),
      gauge(leak),
      lately && lately.chances < leak.chances && h("p", {}, h("b", {}, `Lately ${statistic(leak.stat, lately.value)}`),
        `: ${number(lately.count)} of ${number(lately.chances)}, in your latest ${counted(lately.hands, "hand")}.`),
      leak.loss_per_100 !== null && h("p", {}, h("b", {}, `It costs ${number(leak.loss_per_100, 2)} bb/100`),
        ", counting only its clear mistakes."),
      h("div", {}, h("h3", {}, "Why it costs"), h("p", { class: "muted" }, leak.why)),
      h("div", {}, h("h3", {}, "What to try"), h("p", { class: "muted" }, leak.advice)),
      h("p", {}, handsLink("See all its hands", track, {
        [leak.direction === "high" ? "did" : "did_not"]: leak.stat,
        position: leak.positions.join(","), sort: leak.loss_per_100 === null ? "" : "-loss",
      }))),
    leak.example_hands.length > 0 && h("div", {}, h("h3", {}, "Hands that show it"),
      table(`Hands that show: ${leak.title}`, leak.example_hands, [
        { label: "Hand", heads: true, cell: (example) => replayLink(api, example, example.hand) },
        { label: "Seat", cell: (example) => positionName(example.position) },
        { label: "Played", style: "nowrap wide-only", cell: (example) => day(example.played_at) },
        ...(leak.example_hands.some((example) => example.loss !== null) ? pricedColumns : resultColumns),
      ]))));
}

/** Draws what the leak's first sentence says. @param {Leak} leak */
function gauge({ stat, value, range }) {
  const scale = Math.min(stat === "pfr_ratio" ? 1 : 100, 1.3 * Math.max(value, range.high));
  /** @param {number} at */
  const x = (at) => `${(100 * at) / scale}%`;
  /** @type {(at: number, y: number, text: string) => SVGElement} */
  const label = (at, y, text) =>
    svg("text", { x: x(at), y, "text-anchor": at < 0.2 * scale ? "start" : at > 0.8 * scale ? "end" : "middle" }, text);
  return svg("svg", { class: "gauge", "aria-hidden": "true" },
    svg("rect", { y: 23, width: "100%", height: 8, rx: 4 }),
    svg("rect", { class: "healthy", x: x(range.low), y: 23, width: x(range.high - range.low), height: 8, rx: 4 }),
    svg("circle", { cx: x(value), cy: 27, r: 7 }),
    label(value, 12, `You: ${statistic(stat, value)}`),
    label((range.low + range.high) / 2, 48, "Healthy"));
}

/** @param {Watched[]} watch */
function watchCard(watch) {
  return card({ title: "Watch list", about: "These are outside their healthy range, but it may still be luck." },
    table("Statistics to watch", watch, [
      { label: "Statistic", heads: true, cell: (each) => each.label },
      { label: "You", style: "number", cell: (each) => statistic(each.stat, each.value) },
      { label: "Healthy", style: "number", cell: (each) => between(each.stat, each.range) },
      { label: "Sample", style: "number muted", cell: (each) => `${number(each.count)}/${number(each.chances)}` },
    ]));
}

/** @param {Waiting[]} waiting */
function waitingCard(waiting) {
  return card({ title: "Not judged yet", about: "A statistic is judged once it has come up 30 times." },
    table("Statistics not judged yet", waiting, [
      { label: "Statistic", heads: true, cell: (each) => each.label },
      { label: "Chances", style: "number", cell: (each) => number(each.chances) },
      { label: "Hands to go, about", style: "number", cell: (each) => number(each.more_hands) },
    ], { shown: 5 }));
}

/** @param {Episode[]} closed */
function closedCard(closed) {
  return card({ title: "Closed leaks", about: "A leak closes once luck could explain it again." },
    table("Closed leaks", closed.toReversed(), [
      { label: "Leak", style: "text", heads: true, cell: (each) => each.title },
      { label: "Opened", style: "nowrap wide-only", cell: (each) => day(each.opened) },
      { label: "Closed", style: "nowrap", cell: (each) => day(each.closed) },
    ], { shown: 5 }));
}
