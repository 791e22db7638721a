import { h } from "./dom.js";
import { form } from "./form.js";

/** @import { Child } from "./dom.js" */

/** The open dialogs, the topmost last. @type {{dialog: HTMLDialogElement, typedIn: boolean}[]} */
const open = [];

/** While any dialog is open, the history has one more entry with the same address, for Back to take. */
let openedAt = "";
let removingEntry = false;

/**
 * Opens a modal dialog. Closing it, which Back does too, gives the focus back to what opened it.
 * @param {string} title
 * @param {(close: () => void) => Child} content
 */
export function openDialog(title, content) {
  const close = () => dialog.close();
  function onclose() {
    dialog.remove();
    open.splice(open.indexOf(entry), 1);
    matchHistory();
  }
  const oninput = () => (entry.typedIn = true);
  /** Once something is typed, a slip onto Escape must not lose it. @param {Event} event */
  const oncancel = (event) => entry.typedIn && event.preventDefault();
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", { "aria-label": title, onclose, oninput, oncancel },
    h("div", { class: "card stack" },
      h("div", { class: "row" }, h("h2", { class: "grow" }, title),
        h("button", { type: "button", class: "button", onclick: close }, "Close")),
      content(close)));
  const entry = { dialog, typedIn: false };
  open.push(entry);
  document.body.append(dialog);
  dialog.showModal();
  matchHistory();
}

/**
 * Asks before something that cannot be undone.
 * @param {{title: string, text: string, action: string, work: () => Promise<unknown>}} options
 */
export function confirmFirst({ title, text, action, work }) {
  openDialog(title, (close) => form({ action, style: "danger", submit: () => work().then(close) }, h("p", {}, text)));
}

/** Adds or removes the dialogs' entry in the history. */
function matchHistory() {
  const wanted = open.some(({ dialog }) => dialog.open);
  if (removingEntry || wanted === (history.state?.dialogAt === location.href)) return;
  if (wanted) {
    openedAt = location.href;
    history.pushState({ dialogAt: openedAt }, "");
  } else {
    removingEntry = true;
    history.back();
  }
}

addEventListener("popstate", () => {
  const top = open.at(-1);
  if (removingEntry) removingEntry = false;
  else if (location.href !== openedAt) for (const { dialog } of open) dialog.close();
  else if (top && (!top.typedIn || confirm("Close this, and lose what you have entered?"))) top.dialog.close();
  if (top) matchHistory();
});

// Taking the entry away takes a moment, and would undo a link that is followed meanwhile.
addEventListener("click", (event) => {
  const link = removingEntry && event.target instanceof Element && event.target.closest("a[href^='#']");
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  addEventListener("popstate", () => (location.hash = link.hash), { once: true });
});
