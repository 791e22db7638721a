import { filesView } from "../account/files.js";
import { encodingOption, heroOption } from "../account/options.js";
import { showAccount } from "../account/shell.js";
import { start } from "../account/start.js";
import { decisionsOf } from "./decisions.js";
import { effectOf } from "./effect.js";
import { handsOf } from "./hands.js";
import { leaksOf } from "./leaks.js";
import { moneyOf } from "./money.js";
import { scoreOf } from "./score.js";
import { nameField, playerSettingsView } from "./settings.js";
import { statisticsOf } from "./statistics.js";
import { tournamentsView } from "./tournaments.js";
import { trackView } from "./tracks.js";

start({
  noun: "player",
  title: "Your Poker IQ",
  pitch: "Upload your hand histories, and get a score from 0 to 1,000 with the leaks that hold it down. Only your own play is measured.",
  fields: () => nameField(""),
  open: (account) => showAccount(account, {
    eyebrow: "Player",
    files: {
      unit: "hand",
      title: "Drop hand histories here",
      formats: "From GGPoker, PokerStars, WPN, Winamax, 888, partypoker, iPoker, Ignition, CoinPoker, Betclic, Unibet, "
        + "PokerNow, or a site that writes as PokerStars does. Tournament summaries can come too.",
      options: [heroOption, encodingOption],
      effect: effectOf,
    },
    views: {
      Score: trackView(scoreOf),
      Decisions: trackView(decisionsOf),
      Leaks: trackView(leaksOf),
      Hands: trackView(handsOf),
      Statistics: trackView(statisticsOf),
      Money: trackView(moneyOf),
      Tournaments: tournamentsView,
      Files: filesView,
      Account: playerSettingsView,
    },
  }),
});
