// The form that says what is public.
import { seasonName } from "../site/parts.js";
import { h } from "../ui/dom.js";
import { check, field, form, select } from "../ui/form.js";
import { useLocale } from "../ui/format.js";
import { notify } from "../ui/notify.js";

/** @import { ClubAccount, SavedSeason } from "api" */
/** @import { Page } from "../account/shell.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Entries } from "../ui/form.js" */

const visibilities = [
  { value: "none", label: "Private", hint: "Nothing is shown without a token." },
  { value: "summary", label: "Summary", hint: "The club’s name and its ClubIQ. No player is named." },
  {
    value: "full", label: "Full",
    hint: "Also every player’s name, FeltIQ and league standing, with each night’s place and points. Ask your players first.",
  },
];

/** @type {{value: ClubAccount["sections"][number], label: string, hint: string}[]} */
const sections = [
  { value: "nights", label: "Each night’s results", hint: "Only nights that count, without files or notes." },
  { value: "profiles", label: "Player profiles", hint: "Wins, streaks and FeltIQ over time, without former names." },
  { value: "rivals", label: "Head to head", hint: "Who finishes ahead of whom, and who knocked out whom." },
  { value: "records", label: "Records and champions", hint: "A season has a champion once its last day has passed." },
  {
    value: "money", label: "Money",
    hint: "Buy-ins, prizes, spend and profit. Without it no amount is shown, nor a table by prize money. "
      + "Amounts can still be worked out from points that weigh the stakes, as marvelous does; "
      + "to rule that out, publish only seasons that ignore money.",
  },
];

const locales = ("bg-BG cs-CZ da-DK de-AT de-CH de-DE el-GR en-AU en-CA en-GB en-IE en-IN en-NZ en-US en-ZA es-AR es-ES "
  + "es-MX et-EE fi-FI fr-BE fr-CA fr-CH fr-FR he-IL hr-HR hu-HU is-IS it-IT ja-JP ko-KR lt-LT lv-LV nb-NO nl-BE "
  + "nl-NL pl-PL pt-BR pt-PT ro-RO ru-RU sk-SK sl-SI sv-SE tr-TR uk-UA zh-CN zh-TW").split(" ");

const everySeason = "*";

/** @type {(page: Page, club: ClubAccount, seasons: SavedSeason[]) => HTMLElement} */
export function publicationForm(page, club, seasons) {
  /** @param {Entries} entries */
  async function submit(entries) {
    useLocale(await page.api.send("PATCH", "", changes(entries, club, await page.api.get(""))));
    notify("Saved. Websites follow within a minute.");
    await page.refresh();
  }
  return h("div", { class: "publication" }, form({ action: "Save", submit },
    group("What anyone may see",
      visibilities.map(({ value, label, hint }) =>
        check(label, { type: "radio", name: "public", value, checked: value === club.public }, hint))),
    h("div", { class: "stack when-full" },
      group("And also",
        sections.map(({ value, label, hint }) => check(label, { name: "sections", value, checked: club.sections.includes(value) }, hint)),
        club.public === "full" && !hasChosen(club) && h("p", { class: "notice warn" },
          "Until you save, anyone can read winnings through the formula cash.")),
      seasons.length > 0 && seasonFields(club, seasons)),
    h("div", { class: "fields" },
      field("Numbers and dates", named("locale", "language", [...locales, navigator.language], club.locale, "Plain English")),
      field("Currency", named("currency", "currency", Intl.supportedValuesOf("currency"), club.currency, "None")))));
}

/** @param {ClubAccount} club */
function hasChosen(club) {
  return club.money_private || club.sections.length > 0;
}

/** @type {(legend: string, ...children: Child[]) => HTMLElement} */
function group(legend, ...children) {
  return h("fieldset", { class: "stack tight" }, h("legend", {}, legend), children);
}

/**
 * A list of codes by their English names.
 * @type {(name: string, type: Intl.DisplayNamesType, codes: string[], chosen: string | null, none: string) => HTMLElement}
 */
function named(name, type, codes, chosen, none) {
  const names = new Intl.DisplayNames("en", { type, languageDisplay: "standard" });
  /** @type {[string, string][]} */
  const options = [...new Set(chosen ? [...codes, chosen] : codes)].map((code) => [code, names.of(code) ?? code]);
  return select({ name }, [["", none], ...options.sort((a, b) => a[1].localeCompare(b[1]))], chosen ?? "");
}

/** @type {(club: ClubAccount, saved: SavedSeason[]) => Child} */
function seasonFields(club, saved) {
  const seasons = [...saved.toReversed(), { id: "all" }].map((season) => ({ id: season.id ?? "", name: seasonName(season) }));
  const all = club.public_seasons?.includes(everySeason);
  const newOnesToo = all && hasChosen(club);
  /** @type {[string, string][]} */
  const options = seasons.map(({ id, name }) => [id, name]);
  return [
    group("Public seasons",
      check("Every season", { type: "radio", name: "listing", value: everySeason, checked: newOnesToo }, "A new season is public at once."),
      check("Only those ticked", { type: "radio", name: "listing", value: "ticked", checked: !newOnesToo },
        "You can try a season out, and tick it when it is ready."),
      h("div", { class: "stack tight when-ticked" },
        seasons.map(({ id, name }) => check(name, { name: "seasons", value: id, checked: all || club.public_seasons?.includes(id) })))),
    field("Season shown first", select({ name: "public_season" }, [["", "The latest public one"], ...options], club.public_season ?? "")),
  ];
}

/**
 * What the organiser has changed in a form that was drawn from club. The rest stays as it is now,
 * so that an old tab does not publish again what has since been withdrawn.
 * @type {(entries: Entries, club: ClubAccount, now: ClubAccount) => object}
 */
function changes(entries, club, now) {
  /** @type {(name: string, before: string[], current: string[]) => string[]} */
  function toggled(name, before, current) {
    const ticked = entries.getAll(name).map(String);
    return [...new Set([...current, ...ticked])].filter((value) =>
      (ticked.includes(value) === before.includes(value) ? current : ticked).includes(value));
  }
  /** @type {Record<string, unknown>} */
  const body = {};
  for (const name of /** @type {const} */ (["public", "public_season", "locale", "currency"])) {
    if (entries.has(name) && entries.text(name) !== (club[name] ?? "")) body[name] = entries.text(name);
  }
  if (entries.text("public") !== "full") return body;

  body.sections = toggled("sections", club.sections, now.sections);
  const [before, current] = [club.public_seasons ?? [], now.public_seasons ?? []];
  if (entries.text("listing") === "ticked") {
    const fromAll = before.includes(everySeason) || current.includes(everySeason);
    body.public_seasons = fromAll ? entries.getAll("seasons") : toggled("seasons", before, current);
  } else if (entries.has("listing") && !before.includes(everySeason)) {
    body.public_seasons = [everySeason];
  }
  return body;
}
