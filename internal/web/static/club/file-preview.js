// Shows how a stored file is read, and tries other options on it before they count.
import { dateOption, dateOrderOption, encodingOption, inThePagesWords, optionControl, optionsIn } from "../account/options.js";
import { tag } from "../ui/blocks.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { action, Entries, field, select } from "../ui/form.js";
import { amount, counted, day, number } from "../ui/format.js";
import { Region } from "../ui/region.js";
import { table } from "../ui/table.js";

/** @import { Column, Options, PreviewedNight, Upload, UploadPreview } from "api" */
/** @import { Page } from "../account/shell.js" */
/** @import { Child } from "../ui/dom.js" */

/** @type {Record<string, string>} */
const layouts = {
  rows: "a row for each player", places_across: "places across the top", players_across: "players across the top",
  nights_across: "nights across the top", clock_log: "a tournament clock’s log",
};

/** What a column can be said to hold. @type {[role: string, label: string][]} */
const roles = [
  ["date", "Date"], ["player", "Player"], ["place", "Place"], ["night", "Tournament’s name"], ["players", "Number of players"],
  ["buyin", "Buy-in"], ["spent", "Total spent"], ["winnings", "Winnings"], ["prize_pool", "Prize pool"], ["knockouts", "Knockouts"],
  ["rebuys", "Number of rebuys"], ["rebuys_paid", "Paid for rebuys"], ["addons", "Number of add-ons"], ["addons_paid", "Paid for add-ons"],
  ["first_name", "First name"], ["last_name", "Surname"], ["practice", "Practice"], ["continued", "Continued"],
  ["points", "Points (highest wins)"], ["ignore", "Not needed"],
];
const roleNames = new Map([
  ...roles, ["finisher", "Who took this place"], ["results", "Results"], ["time", "Time"], ["event", "Event"],
  ["knocked_out_by", "Knocked out by"], ["amount", "Amount"],
]);
/** Stands in the list of roles for a date, which is then asked for. */
const nightOn = "night_on";

/** @type {(listed: Upload, page: Page) => Child} */
export function previewAction({ id, filename }, page) {
  async function open() {
    /** Another tab may have changed its options. @type {Upload} */
    const upload = await page.api.get(`/uploads/${id}`);
    openDialog(`How ${filename} is read`, (close) => previewOf(upload, page, close));
  }
  return page.can("edit") && action("Preview", open, { class: "link", "aria-label": `Preview ${filename}` });
}

/** @type {(upload: Upload, page: Page, close: () => void) => HTMLElement} */
function previewOf(upload, page, close) {
  const region = new Region();
  let wanted = upload.options;

  /** @param {Options} chosen */
  function tryOut(chosen) {
    wanted = chosen;
    void region.refresh();
  }

  void region.show(async () => {
    const options = wanted;
    /** @type {UploadPreview} */
    const preview = await page.api.send("POST", `/uploads/${upload.id}/preview`, options);
    const isNew = spelled(options) !== spelled(upload.options);
    const keep = () => page.uploader.readAgain({ ...upload, options: {} }, options).then(close).then(page.refresh);
    return [
      summary(preview),
      isNew && h("div", { class: "row" },
        h("p", { class: "grow warn small" }, "This is a trial, and nothing has changed yet."),
        action("Read the file this way", keep, { class: "button primary" })),
      controls(preview, { ...upload, options }, tryOut),
      preview.nights.length > 0 && nightsTable(preview.nights),
    ];
  });
  return region.element;
}

/** @param {Options} options */
function spelled({ date_order: order, date, encoding, columns }) {
  return [order, date, encoding, ...(columns ?? "").split(",").sort()].join();
}

/** @type {(preview: UploadPreview) => Child} */
function summary({ counted: nights, skipped, sheets, problems }) {
  const found = [...new Set(sheets.flatMap(({ layout }) => (layout ? [layouts[layout]] : [])))];
  const counts = `${counted(nights, "night")}${skipped ? `, ${number(skipped)} skipped` : ""}`;
  return h("div", { class: "stack tight", role: "status" },
    h("p", {}, tag(counts, nights === 0 ? "bad" : skipped ? "warn" : "good"), found.length > 0 && ` Read as ${found.join(", and as ")}.`),
    h("ul", { class: "plain stack tight small" }, problems.map(({ line, message }) =>
      h("li", {}, line > 0 && h("span", { class: "muted" }, `Line ${line}: `),
        inThePagesWords(message).replace("in the file’s preview", "below")))));
}

/**
 * Every option has a control here, so that none is on unseen.
 * @type {(preview: UploadPreview, upload: Upload, tryOut: (chosen: Options) => void) => HTMLElement}
 */
function controls({ sheets }, upload, tryOut) {
  const given = (upload.options.columns ?? "").split(",").filter(Boolean);
  const said = new Map(given.map((pair) => /** @type {[string, string]} */ (pair.split("="))));
  const columns = columnsOf(sheets.flatMap((sheet) => sheet.columns), said);
  const others = [dateOrderOption, dateOption, encodingOption];
  const element = h("form", { class: "stack", onsubmit: (/** @type {Event} */ event) => event.preventDefault() },
    columns.length > 0 && h("div", { class: "fields" }, columns.map((column) => columnControl(column, said.get(column.key) ?? ""))),
    others.map((option) => optionControl(option, upload)));
  for (const control of element.querySelectorAll("[name]")) control.setAttribute("data-key", control.getAttribute("name") ?? "");

  element.addEventListener("change", () => {
    const entries = new Entries(element);
    const roleOf = (/** @type {string} */ key) => entries.text(entries.text(`column ${key}`) === nightOn ? `date ${key}` : `column ${key}`);
    const awaitsDate = columns.some(({ key }) => entries.text(`column ${key}`) && !roleOf(key));
    if (awaitsDate || !element.checkValidity()) return; // a year is being typed
    const pairs = columns.flatMap(({ key }) => (roleOf(key) ? [`${key}=${roleOf(key)}`] : []));
    tryOut({ ...optionsIn(entries, others), columns: pairs.join(",") || undefined });
  });
  return element;
}

/**
 * Lists each column once, under the key that the option has for it, and then what else the option names.
 * @type {(all: Column[], said: Map<string, string>) => Column[]}
 */
function columnsOf(all, said) {
  const keys = new Set(all.map(({ key }) => key));
  /** @type {Map<string, Column>} */
  const columns = new Map();
  for (const column of all) {
    const letter = column.letter.toLowerCase();
    const key = said.has(letter) && !keys.has(letter) ? letter : column.key;
    if (!columns.has(key)) columns.set(key, { ...column, key });
  }
  for (const key of said.keys()) {
    if (!columns.has(key)) columns.set(key, { key, letter: "", title: key, example: "", role: null });
  }
  return [...columns.values()];
}

/** @type {(column: Column, said: string) => HTMLElement} */
function columnControl({ key, letter, title, example, role }, said) {
  const isDate = /^\d/.test(said);
  const name = title || `Column ${letter}`;
  const unsaid = said ? "Go by its title" : (roleNames.get(role ?? "") ?? "Left unread");
  const choice = select({ name: `column ${key}`, class: !said && !role && "warn" },
    [["", unsaid], ...roles, [nightOn, "The night of…"]], isDate ? nightOn : said);
  const date = h("input",
    { ...dateOption.attributes, name: `date ${key}`, value: isDate ? said : "", hidden: !isDate, "aria-label": `Date of ${name}` });
  choice.addEventListener("change", () => (date.hidden = choice.value !== nightOn));
  const control = field(name, choice, example ? `As in “${example}”` : "Empty");
  choice.after(date);
  return control;
}

/** @param {PreviewedNight[]} nights */
function nightsTable(nights) {
  /** @param {PreviewedNight} night */
  const particulars = ({ counts, players, buyin, prize_pool: pool }) => [
    counted(players, "player"), buyin !== null && `buy-in ${amount(buyin)}`,
    pool !== null && `pool ${amount(pool)}`, !counts && "does not count",
  ].filter(Boolean).join(" · ");
  /** @param {PreviewedNight} night */
  const order = ({ results }) =>
    results.map(({ place, name, winnings }) => `${place ?? "–"}.\u00a0${name}${winnings ? ` (${amount(winnings)})` : ""}`).join(", ");
  return h("div", { class: "stacked-on-phones" }, table("Nights in the file", nights, [
    {
      label: "Night", style: "text", heads: true,
      cell: (night) => [day(night.date || null), h("p", { class: "muted small" }, particulars(night))],
    },
    { label: "Finishing order", style: "text", cell: order },
  ], { shown: 5 }));
}
