// The way into a page: by a link, a saved token, or the forms of gate.js.
import { Api, ApiError } from "../ui/api.js";
import { showScreen } from "../ui/blocks.js";
import { loaded } from "../ui/region.js";
import { showGate } from "./gate.js";
import { permissionsOf } from "./scopes.js";
import { forgetToken, savedToken, saveToken, takeLinkedToken } from "./session.js";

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
 * @typedef {AccountStatus & {noun: Kind["noun"], api: Api, can: (deed: Deed) => boolean, signOut: () => void}} Account
 *   A view asks can("edit") or the like before it offers an action.
 */

/** @param {Kind} kind */
export function start(kind) {
  /** @type {(token: string, onDevice: boolean) => Promise<void>} */
  async function enter(token, onDevice) {
    const api = new Api(`/v1/${kind.noun}s/me`, token);
    const status = await identify(api, kind.noun);
    saveToken(kind.noun, token, onDevice);
    function signOut() {
      forgetToken(kind.noun, token);
      location.replace(location.pathname);
    }
    kind.open({ ...status, noun: kind.noun, api, can: permissionsOf(status.scope), signOut });
  }

  const token = takeLinkedToken() || savedToken(kind.noun);
  showScreen(loaded(async () => {
    if (!token) return showGate(kind, enter).then(() => null);
    await enter(token, false).catch((error) => {
      if (!(error instanceof WrongToken)) throw error;
      forgetToken(kind.noun, token);
      return showGate(kind, enter, error.message);
    });
    return null;
  }));

  // A link pasted over this page's address does not load the page again.
  addEventListener("hashchange", () => location.hash.startsWith("#token=") && location.reload());
}

class WrongToken extends Error {}

/** @type {(api: Api, noun: string) => Promise<AccountStatus>} */
async function identify(api, noun) {
  if (!/^[!-~]+$/.test(api.token)) throw new WrongToken("That is not a token. Copy it again, whole and with nothing around it.");
  try {
    return await api.get("/status");
  } catch (error) {
    if (!(error instanceof ApiError) || ![401, 403, 404].includes(error.status)) throw error;
    throw new WrongToken(error.status === 404 ? `That token does not open a ${noun}. Players and clubs each have their own page.` : error.message);
  }
}
