import { Api, ApiError } from "../ui/api.js";
import { card, errorNotice, showScreen } from "../ui/blocks.js";
import { h } from "../ui/dom.js";
import { check, form, input } from "../ui/form.js";
import { copyable } from "../ui/notify.js";
import { saveToken, setUnsaved, takeFarewell } from "./session.js";

/** @import { Health, NewAccount } from "api" */
/** @import { Entries } from "../ui/form.js" */
/** @import { Kind } from "./start.js" */
/** @typedef {(token: string, onDevice: boolean) => Promise<void>} Enter */

/** Offers to create an account or to take a token. @type {(kind: Kind, enter: Enter, refusal?: string) => Promise<void>} */
export async function showGate(kind, enter, refusal) {
  /** @type {Health} */
  const health = await new Api().get("/healthz");
  const farewell = takeFarewell();
  showScreen(
    h("section", { class: "card felt stack tight" }, h("h1", {}, kind.title), h("p", { class: "muted" }, kind.pitch)),
    farewell && h("p", { class: "notice good", role: "status" }, farewell),
    refusal && errorNotice(refusal),
    h("div", { class: "columns" },
      health.open_signup ? card({ title: "New here" }, signUpForm(kind, enter)) : closedSignUp(kind, enter),
      card({ title: "I have a token" }, form(
        // A whole private link will do as well.
        { action: "Open", style: "", submit: (entries) => enter(entries.text("token").replace(/^.*#token=/, ""), entries.has("remember")) },
        input("Token", { name: "token", type: "password", required: true, autocomplete: "current-password" },
          "If yours is lost, whoever runs this site can issue a new one."),
        rememberBox()))));
}

/** @type {(kind: Kind, enter: Enter) => HTMLElement} */
function closedSignUp(kind, enter) {
  return card({ title: "Accounts here are by invitation" },
    h("p", {}, `Ask whoever runs this site for a ${kind.noun} account. They will give you a token, or a link that opens this page.`),
    h("details", {}, h("summary", {}, "I run this site"),
      signUpForm(kind, enter, input("Operator key", { name: "key", type: "password", required: true }))));
}

/** @type {(kind: Kind, enter: Enter, keyField?: HTMLElement) => HTMLElement} */
function signUpForm(kind, enter, keyField) {
  /** @param {Entries} entries */
  async function submit(entries) {
    const api = new Api("", entries.text("key"));
    entries.delete("key");
    /** @type {NewAccount} */
    const { token } = await api.send("POST", `/v1/${kind.noun}s`, Object.fromEntries(entries)).catch((error) => {
      const wrongKey = keyField && error instanceof ApiError && error.code === "signup_closed";
      throw wrongKey ? new Error("That is not this site’s operator key.") : error;
    });
    saveToken(kind.noun, token, false);
    setUnsaved(kind.noun, token);
    showToken(kind, token, enter);
  }
  return form({ action: `Create a ${kind.noun}`, submit }, kind.fields(), keyField);
}

/** @type {(kind: Kind, token: string, enter: Enter) => void} */
export function showToken(kind, token, enter) {
  /** @param {Entries} entries */
  function submit(entries) {
    setUnsaved(kind.noun, null);
    return enter(token, entries.has("remember"));
  }
  showScreen(h("section", { class: "card stack narrow" },
    h("h1", {}, "Save your token"),
    h("p", {},
      "It is the only key to the account: there is no password and no email. Keep it in a password manager, and show it to nobody."),
    copyable("Copy the token", token),
    form({ action: "I have saved it", submit }, rememberBox())));
}

function rememberBox() {
  return check("Remember me on this device", { name: "remember" }, "Otherwise the token is forgotten when this tab closes.");
}
