import { card, empty, errorNotice, switcher } from "../ui/blocks.js";
import { fill, h } from "../ui/dom.js";
import { action, input } from "../ui/form.js";
import { counted, moment, number, signed } from "../ui/format.js";
import { table } from "../ui/table.js";
import { cards } from "./cards.js";
import { addressOf, choice, currentFilters, filterPanel } from "./filters.js";
import { replayLink } from "./hand.js";
import { isWinRate, positionName, statisticNames } from "./terms.js";
import { trackQuery } from "./tracks.js";

/** @import { HandPage, HandRow } from "api" */
/** @import { Api, Query } from "../ui/api.js" */

const pageSize = 50;

const orders = [
  { sort: "", name: "Newest" }, { sort: "time", name: "Oldest" },
  { sort: "net", name: "Biggest losses" }, { sort: "-net", name: "Biggest wins" }, { sort: "-loss", name: "Costliest mistakes" },
];

/** @type {import("./tracks.js").TrackView} */
export async function handsOf(api, track) {
  const filters = currentFilters();
  const query = { ...trackQuery(track), ...filters, limit: pageSize };
  const total = Object.keys(filters).some((name) => name !== "sort");
  const results = await api.get("/hands", { ...query, total }).then((/** @type {HandPage} */ page) => found(api, query, page), errorNotice);
  return [
    filterPanel(api, track, "hands", () => searchFields(track.game === "omaha")),
    switcher("Order", orders, {
      name: (order) => order.name, chosen: orders.find(({ sort }) => sort === (filters.sort ?? "")),
      choose: ({ sort }) => (location.hash = addressOf("hands", track, { ...filters, sort })),
    }),
    results,
  ];
}

/** @param {boolean} omaha */
function searchFields(omaha) {
  const deeds = Object.entries(statisticNames).filter(([name]) => !isWinRate(name) && name !== "pfr_ratio");
  return [
    input("Cards",
      { name: "cards", value: currentFilters().cards, placeholder: omaha ? "AA, AhKh" : "AQo, TT+, A2s-A5s", autocapitalize: "off" }),
    choice("You did", "did", deeds, "Anything"),
    choice("You did not", "did_not", deeds, "–"),
    choice("You could", "could", deeds, "–"),
    choice("Pot", "pot",
      [["unraised", "Unraised"], ["single_raised", "Raised once"], ["three_bet", "3-bet"], ["four_bet", "4-bet or more"]]),
    choice("You reached", "street", [["flop", "The flop"], ["turn", "The turn"], ["river", "The river"], ["showdown", "A showdown"]]),
    choice("Verdict", "verdict", [["mistake", "Mistake"], ["fine", "Fine"], ["not_judged", "Not judged"]]),
  ];
}

/** @type {(api: Api, query: Query, first: HandPage) => HTMLElement} */
function found(api, query, { items, next, total }) {
  if (items.length === 0) return empty("No hand matches", "Remove a filter to see more.");
  const list = h("div", { class: "stack tight" });
  function draw() {
    fill(list, handTable(api, items), next && h("p", {}, action("Show more", async () => {
      /** @type {HandPage} */
      const page = await api.get("/hands", { ...query, cursor: next });
      const shown = items.length;
      [items, next] = [[...items, ...page.items], page.next];
      draw();
      list.querySelectorAll("tbody tr")[shown]?.querySelector("button")?.focus();
    })));
  }
  draw();
  return card({
    title: total ? counted(total.hands, "hand") : "All hands",
    about: total && `Together they won ${signed(total.net_bb, 1)} bb`
      + (total.loss > 0 ? `, and their mistakes cost ${number(total.loss, 1)} bb.` : "."),
  }, list);
}

/** @type {(api: Api, rows: HandRow[]) => HTMLElement} */
function handTable(api, rows) {
  return h("div", { class: "hand-list" }, table("Hands", rows, [
    {
      label: "Hand", heads: true,
      cell: (row) => [
        replayLink(api, row, row.hand),
        h("p", { class: "muted small" }, positionName(row.position)),
      ],
    },
    { label: "Played", style: "nowrap wide-only", cell: (row) => moment(row.played_at) },
    { label: "Board", cell: (row) => cards(row.board ?? []) },
    {
      label: "Won, bb", style: "number",
      cell: ({ net_bb: won, loss }) => [
        h("span", { class: won < 0 ? "bad" : won > 0 && "good" }, signed(won, 1)),
        Boolean(loss) && h("p", { class: "small" }, `mistake ${number(loss, 2)}`),
      ],
    },
  ], { shown: Infinity }));
}
