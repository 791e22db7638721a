import { filesView } from "../account/files.js";
import { columnsOption, dateOption, dateOrderOption, encodingOption } from "../account/options.js";
import { showAccount } from "../account/shell.js";
import { start } from "../account/start.js";
import { previewAction } from "./file-preview.js";
import { leagueView } from "./league.js";
import { nightsView } from "./nights.js";
import { overview } from "./overview.js";
import { playersView } from "./players.js";
import { publishView } from "./publish.js";
import { clubFields, clubSettingsView } from "./settings.js";

start({
  noun: "club",
  title: "ClubIQ for your club",
  pitch: "Upload your tournament results, and get a rating for every regular, the strength of the field and the league table. "
    + "Nothing is public until you say so.",
  fields: () => clubFields("", Intl.DateTimeFormat().resolvedOptions().timeZone),
  open: (account) => showAccount(account, {
    eyebrow: "Club",
    files: {
      unit: "night",
      title: "Drop tournament results here",
      formats: "Tournament Director saves and reports, your own spreadsheet as CSV or Excel, "
        + "a tournament clock’s log, or PokerStars summaries.",
      options: [dateOrderOption, dateOption, columnsOption, encodingOption],
      isNote: ({ code }) => /^unread_|_assumed$|^(date_from_name|money_in_doubt|option_unused)$/.test(code),
      actions: previewAction,
    },
    views: {
      Overview: overview,
      Nights: nightsView,
      Players: playersView,
      League: leagueView,
      Publish: publishView,
      Files: filesView,
      Account: clubSettingsView,
    },
  }),
});
