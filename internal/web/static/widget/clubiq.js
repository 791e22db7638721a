import { lineChart } from "../ui/chart.js";
import { h } from "../ui/dom.js";
import { absent, day, number } from "../ui/format.js";
import { ring } from "../ui/ring.js";
import { figures } from "../ui/table.js";

/** @import { ClubIq as ClubIQ } from "api" */

const baseline = 100;
const levels = ["Soft", "Friendly", "Steady", "Sharp", "Tough", "Shark tank"];

/** The ring, the level, the trend and the counts. @param {ClubIQ} club */
export function clubIQPanel(club) {
  const { value, level } = club;
  const [ringFrom, ringTo] = [94, 109]; // the six levels, as on the badge
  return h("div", { class: "clubiq" },
    h("div", { class: "clubiq-reading" },
      ring({
        share: value === null ? null : (value - ringFrom) / (ringTo - ringFrom), text: number(value, 1), caption: "Field strength",
        label: value === null ? "No ClubIQ yet" : `ClubIQ ${number(value, 1)}`,
      }),
      h("div", { class: "stack tight" },
        h("p", { class: "eyebrow" }, "ClubIQ"),
        h("p", { class: "headline" }, level ?? "Not rated yet"),
        h("p", { class: "muted" }, distanceFromBaseline(club.above_baseline)),
        club.usual !== null && h("p", { class: "muted" }, `Usually ${number(club.usual, 1)} here`),
        level && levelLadder(levels.indexOf(level)))),
    trendChart(club),
    figures([
      ["Active in 90 days", number(club.active_players)],
      ["Rated all-time", number(club.rated_players)],
      ["Nights counted", number(club.nights)],
      club.to_next_level === null
        ? ["To the next level", level ? "Top" : absent]
        : [`To the next level, ${club.next_level}`, club.to_next_level < 0.05 ? `<${number(0.1, 1)}` : number(club.to_next_level, 1)],
    ]),
    howItWorks());
}

/** @param {number | null} above */
function distanceFromBaseline(above) {
  if (above === null) return "The first finished night of four or more players starts the rating.";
  if (Math.abs(above) < 0.05) return `Level with the club’s baseline of ${baseline}`;
  return `${number(Math.abs(above), 1)} ${above > 0 ? "above" : "below"} the club’s baseline of ${baseline}`;
}

/** @param {number} reached */
function levelLadder(reached) {
  return h("p", { class: "ladder muted small" },
    levels.map((name, i) => h("span", { class: i <= reached && "reached", title: name, "aria-hidden": "true" })),
    `Level ${reached + 1} of ${levels.length}`);
}

/** @param {ClubIQ} club */
function trendChart({ trend }) {
  if (trend.length === 0) return h("p", { class: "no-trend muted small" }, "The trend appears after three nights.");
  return lineChart({
    label: `ClubIQ after each of the last ${trend.length} nights, against the baseline of ${baseline}`,
    points: trend, baseline, format: (value) => number(value, 1),
    x: { label: "Night", name: (point) => day(point.date) },
    series: [{ name: "ClubIQ", value: (point) => point.value }],
  });
}

function howItWorks() {
  return h("details", {}, h("summary", {}, "How ClubIQ works"), h("div", { class: "stack tight muted small" }, [
    "Each player has a FeltIQ that comes from finishing places alone. Outlasting a strong player earns more than outlasting a weak one. "
      + "Rebuys, knockouts and turning up earn nothing. A number appears after three nights, and is provisional (°) until seven.",
    "ClubIQ is the mean FeltIQ of everyone who played in the 90 days up to the latest night. Regulars weigh more, up to six nights. "
      + `${baseline} is the club’s own all-time average, so the number follows one club over time and cannot compare two. `
      + "Regulars rate a little above it, so the usual value, the mean over all nights, is the one to compare with.",
    `The levels are ${levels.join(", ")}. They describe the field, not the venue, and have nothing to do with league points.`,
  ].map((text) => h("p", {}, text))));
}
