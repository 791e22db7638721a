import { bar, card, empty } from "../ui/blocks.js";
import { lineChart } from "../ui/chart.js";
import { h } from "../ui/dom.js";
import { counted, day, number } from "../ui/format.js";
import { figures, table } from "../ui/table.js";
import { spotCard } from "./spots.js";
import { shareJudged } from "./terms.js";

/** @typedef {NonNullable<import("api").Decisions>} Decisions */

/** @type {import("./tracks.js").TrackView} */
export async function decisionsOf(api, track) {
  const { decisions } = track;
  if (!decisions) return empty("Not ready yet", "Your files are being read again for this. Look back in a few minutes.");
  if (decisions.judged === 0) {
    return empty("No decision could be judged", decisions.not_judged[0]?.explanation ?? "You have had no decision to make yet.");
  }
  return [
    cost(decisions),
    h("div", { class: "columns" }, decisions.kinds.length > 0 && kinds(decisions), decisions.trend.length > 1 && trend(decisions)),
    decisions.spots.length > 0 && h("h2", {}, "The costliest spots"),
    decisions.spots.map((spot, i) => spotCard(api, track, spot, i)),
    decisions.not_judged.length > 0 && notJudged(decisions),
  ];
}

/** @param {Decisions} decisions */
function cost(decisions) {
  const { loss_per_100: { value, low, high }, total, mistakes } = decisions;
  return h("section", { class: "card felt columns" },
    h("div", { class: "stack tight" },
      h("p", { class: "eyebrow" }, "What your mistakes cost"),
      h("h2", { class: "headline" }, `${number(value, 1)} bb per 100 hands`),
      h("p", { class: "muted" }, `Likely between ${number(low, 1)} and ${number(high, 1)}. `,
        "It counts decisions before the flop and certain mistakes on the river, ",
        "in the hands that were judged, whatever the cards then did."),
      h("p", { class: "muted" }, "The loss is against sound opponents. Exploiting weak ones can be right.")),
    h("div", { class: "stack" },
      figures([["Decisions", number(total)], ["Judged", shareJudged(decisions)], ["Mistakes", number(mistakes)]])));
}

/** @param {Decisions} decisions */
function kinds({ kinds: all, spot_hands: hands }) {
  const largest = Math.max(0.01, ...all.map((kind) => kind.loss_per_100));
  return card({ title: "Where it goes", about: `In bb per 100, over your latest ${counted(hands, "judged hand")}.` },
    h("ul", { class: "plain stack components" }, all.map((kind) => h("li", {},
      h("p", { class: "row spread" },
        h("span", { class: "grow" },
          h("b", {}, kind.title), " ", h("span", { class: "muted small nowrap" }, counted(kind.mistakes, "time"))),
        h("b", {}, number(kind.loss_per_100, 2))),
      bar(kind.loss_per_100 / largest)))));
}

/** @param {Decisions} decisions */
function trend({ trend: points, direction }) {
  const about = direction ? `Your loss is ${direction}, by more than luck explains.` : "No change so far that luck could not explain.";
  return card({ title: "Loss over time", about },
    lineChart({
      label: "Big blinds lost per 100 hands, over time", points, baseline: 0, format: (value) => number(value, 1),
      x: { label: "Hands", name: (stretch) => `To ${day(stretch.end)}` },
      series: [{ name: "bb/100", value: (stretch) => stretch.value ?? 0 }],
    }));
}

/** @param {Decisions} decisions */
function notJudged({ not_judged: reasons }) {
  return card({ title: "Not judged" },
    table("Decisions not judged", reasons, [
      { label: "Why", cell: (reason) => reason.explanation },
      { label: "Decisions", style: "number", cell: (reason) => number(reason.count) },
    ]));
}
