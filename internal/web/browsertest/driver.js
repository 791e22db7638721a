// Runs in each page under test. It finds things as a person does, by the words on them.

function* elements(root = document) {
  for (const element of root.querySelectorAll("*")) {
    yield element;
    if (element.shadowRoot) yield* elements(element.shadowRoot);
  }
}

function nameOf(element) {
  const label = element.labels?.[0];
  return (element.ariaLabel ?? (label?.querySelector("span") ?? label ?? element).textContent).trim();
}

globalThis.driver = {
  all: (selector) => [...elements()].filter((element) => element.matches(selector)),

  idle() {
    const busy = this.all('.skeleton, [aria-busy="true"], [aria-disabled="true"], club-iq:not(:defined)');
    return document.readyState === "complete" && busy.length === 0;
  },

  /** The visible text, with that of widgets. */
  text() {
    const roots = [document.body, ...this.all("club-iq").map((widget) => widget.shadowRoot.firstElementChild)];
    return roots.map((root) => root.innerText).join(" ").replace(/\s+/g, " ");
  },

  shows(text) {
    return this.idle() && this.text().includes(text);
  },

  /** Focuses the control with this name, if the Tab key can reach it. */
  focus(name) {
    const scope = document.querySelector("dialog[open]") ?? document.querySelector("main") ?? document;
    const control = [...elements(scope)].find((element) => element.matches("a, button, summary, input, select") &&
      element.tabIndex >= 0 && element.checkVisibility() && nameOf(element) === name);
    if (!control || !this.idle()) return false;
    control.focus();
    control.select?.();
    return control.matches(":focus");
  },

  /** For lists and dates, whose keys differ from one system to the next. */
  choose(name, wanted) {
    if (!this.focus(name)) return false;
    const control = document.activeElement;
    control.value = [...(control.options ?? [])].find((option) => option.text.startsWith(wanted))?.value ?? wanted;
    return control.dispatchEvent(new Event("change", { bubbles: true }));
  },

  focused(name) {
    return this.idle() && nameOf(document.activeElement) === name;
  },

  /** Finds a picture, such as a ring, by its text equivalent. */
  pictures(label) {
    return this.all("[role=img]").some((picture) => picture.ariaLabel === label);
  },
};
