import { empty, switcher } from "../ui/blocks.js";
import { h } from "../ui/dom.js";
import { number } from "../ui/format.js";
import { Region } from "../ui/region.js";
import { addressOf, addressQuery } from "./filters.js";

/** @import { ListTrack, Track } from "api" */
/** @import { View } from "../account/shell.js" */
/** @import { Api } from "../ui/api.js" */
/** @import { Child } from "../ui/dom.js" */
/** @typedef {(api: Api, track: Track) => Promise<Child>} TrackView */

/** The track on show, which stays the same from view to view. */
let chosenName = "";

/** @param {Pick<Track, "game" | "mode" | "play">} track */
export function trackName({ game, mode, play }) {
  return `${game === "omaha" ? "Omaha" : "Hold’em"} ${mode === "cash" ? "cash" : "tournaments"}${play ? ", play money" : ""}`;
}

/** @param {Track} track */
export function trackQuery({ game, mode, play }) {
  return { game, mode, play };
}

/** @param {Track} track */
function coverageWarning({ coverage }) {
  return coverage?.warning && h("p", { class: "notice warn" },
    h("b", {}, `${number(coverage.read)} hands read, ${number(coverage.skipped)} skipped. `),
    coverage.warning, " ", h("a", { href: "#files" }, "See why"));
}

/** Makes a view of one track, under a switch between those that have hands. @type {(draw: TrackView) => View} */
export function trackView(draw) {
  return async ({ api, invite }) => {
    /** @type {ListTrack} */
    const { items: tracks } = await api.all("/tracks");
    const address = addressQuery();
    const linked = tracks.find(({ game, mode, play }) =>
      address.get("game") === game && address.get("mode") === mode && address.get("play") === String(play));
    if (linked) chosenName = trackName(linked);
    const chosen = tracks.find((track) => trackName(track) === chosenName) ?? tracks.toSorted((a, b) => b.hands - a.hands)[0];
    if (!chosen) {
      invite();
      return empty("No hands yet",
        "Everyone starts at 500, the middle of the scale. Add a session, and your score, leaks and statistics appear here.");
    }
    const region = new Region();
    /** @param {Track} track */
    const show = (track) => region.show(async () => [coverageWarning(track), await draw(api, track)]);
    /** @param {Track} track */
    function choose(track) {
      chosenName = trackName(track);
      // One track's filters seldom suit another.
      if (address.size > 0) location.hash = addressOf(location.hash.slice(1).replace(/\?.*/, ""), track);
      else void show(track);
    }
    await show(chosen);
    return [tracks.length > 1 && switcher("Track", tracks, { name: trackName, chosen, choose }), region.element];
  };
}
