// The way into a page: by a link, a saved token, or the forms of gate.js.
import { Api, ApiError } from "../ui/api.js";
import { showScreen } from "../ui/blocks.js";
import { useLocale } from "../ui/format.js";
import { loaded } from "../ui/region.js";
import { showGate, showToken } from "./gate.js";
import { permissionsOf } from "./scopes.js";
import {
  forgetToken, isSignedOut, isUnsaved, onSignOutElsewhere, savedToken, saveToken, setFarewell, setSignedOut, takeLinkedToken,
} from "./session.js";

/** @import { AccountStatus } from "api" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Deed } from "./scopes.js" */

/**
 * What sets the player's page apart from the organiser's.
 * @typedef {object} Kind
 * @property {"player" | "club"} noun
 * @property {string} title
 * @property {string} pitch
 * @property {() => Child} fields of a new account, named as the API names them
 * @property {(account: Account) => void} open shows the page
 */

/**
 * @typedef {AccountStatus & {noun: Kind["noun"], api: Api, can: (deed: Deed) => boolean, signOut: (farewell: string) => void}} Account
 *   A view asks can("edit") or the like before it offers an action.
 */

/** @param {Kind} kind */
export function start(kind) {
  /** @type {(token: string, onDevice: boolean, wasSaved?: boolean) => Promise<void>} */
  async function enter(token, onDevice, wasSaved = false) {
    const api = new Api(`/v1/${kind.noun}s/me`, token);
    const status = await identify(api, kind.noun);
    if (wasSaved && isSignedOut(status.id)) throw new WrongToken("You have signed out in another tab.");
    setSignedOut(status.id, false);
    saveToken(kind.noun, token, onDevice);
    /** @param {string} farewell */
    function leave(farewell) {
      forgetToken(kind.noun, token);
      setFarewell(farewell);
      location.replace(location.pathname);
    }
    /** @param {string} farewell */
    function signOut(farewell) {
      setSignedOut(status.id, true);
      leave(farewell);
    }
    onSignOutElsewhere(status.id, () => leave("You have signed out in another tab."));
    useLocale(status);
    kind.open({ ...status, noun: kind.noun, api, can: permissionsOf(status.scope), signOut });
  }

  const linked = takeLinkedToken();
  const token = linked || savedToken(kind.noun);
  // A link pasted over this page's address does not load the page again.
  addEventListener("hashchange", () => location.hash.startsWith("#token=") && location.reload());
  if (token && isUnsaved(kind.noun, token)) {
    showToken(kind, token, enter);
    return;
  }
  showScreen(loaded(async () => {
    if (!token) return showGate(kind, enter).then(() => null);
    await enter(token, false, !linked).catch((error) => {
      if (!(error instanceof WrongToken)) throw error;
      forgetToken(kind.noun, token);
      return showGate(kind, enter, error.message);
    });
    return null;
  }));
}

class WrongToken extends Error {}

/** @type {(api: Api, noun: string) => Promise<AccountStatus>} */
async function identify(api, noun) {
  if (!/^[!-~]+$/.test(api.token)) throw new WrongToken("That is not a token. Copy it again, whole and with nothing around it.");
  try {
    return await api.get("/status");
  } catch (error) {
    if (!(error instanceof ApiError) || ![401, 403, 404].includes(error.status)) throw error;
    if (error.status === 404) throw new WrongToken(`That token does not open a ${noun}. Players and clubs each have their own page.`);
    throw new WrongToken(error.message);
  }
}
