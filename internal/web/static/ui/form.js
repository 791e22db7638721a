import { errorNotice, messageOf } from "./blocks.js";
import { h } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */

/** What was entered in a form, by each control's name. */
export class Entries extends FormData {
  /** @param {string} name */
  text(name) {
    return String(this.get(name) ?? "").trim();
  }

  /** A field left empty is no number, not zero. @param {string} name */
  number(name) {
    return this.text(name) === "" ? undefined : Number(this.text(name));
  }
}

/**
 * A form that is sent once at a time, and shows why if that fails.
 * @param {{action: string, style?: string, submit: (entries: Entries) => Promise<unknown>}} options
 * @param {Child[]} children
 */
export function form({ action: label, style = "primary", submit }, ...children) {
  const button = h("button", { class: `button ${style}` }, label);
  const failure = h("p", { class: "notice bad", role: "alert", hidden: true });
  const element = h("form", { class: "stack", onsubmit }, children, failure, h("p", {}, button));

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    failure.hidden = true;
    await whileBusy(button, () => submit(new Entries(element))).catch((error) => {
      failure.textContent = messageOf(error);
      failure.hidden = false;
      failure.scrollIntoView({ block: "nearest" });
    });
  }
  return element;
}

/** A button whose work may take a while or fail. @type {(label: string, work: () => unknown, attributes?: Attributes) => HTMLElement} */
export function action(label, work, attributes = {}) {
  const button = h("button", { type: "button", class: "button", ...attributes }, label);
  button.addEventListener("click", () => whileBusy(button, work).catch((error) => {
    const failure = errorNotice(error);
    button.after(failure);
    button.addEventListener("click", () => failure.remove(), { once: true });
  }));
  return button;
}

/** The disabled attribute would drop the keyboard's focus. @type {(button: HTMLElement, work: () => unknown) => Promise<void>} */
async function whileBusy(button, work) {
  if (button.ariaDisabled) return;
  button.ariaDisabled = "true";
  try {
    await work();
  } finally {
    button.ariaDisabled = null;
  }
}

let fieldCount = 0;

/** @type {(label: string, control: HTMLElement, hint?: string) => HTMLElement} */
export function field(label, control, hint) {
  control.id = `field-${++fieldCount}`;
  if (hint) control.setAttribute("aria-describedby", `${control.id}-hint`);
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control,
    hint && h("p", { class: "muted small", id: `${control.id}-hint` }, hint));
}

/** @type {(label: string, attributes: Attributes, hint?: string) => HTMLElement} */
export function input(label, attributes, hint) {
  return field(label, h("input", { autocomplete: "off", ...attributes }), hint);
}

/** A checkbox, or with type a radio button. @type {(label: string, attributes: Attributes, hint?: string) => HTMLElement} */
export function check(label, attributes, hint) {
  return h("label", { class: "check" }, h("input", { type: "checkbox", ...attributes }), h("span", {}, label),
    hint && h("span", { class: "muted small" }, hint));
}

/** @type {(attributes: Attributes, options: [value: string, label: string][], chosen?: string) => HTMLSelectElement} */
export function select(attributes, options, chosen) {
  return h("select", attributes, options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)));
}
