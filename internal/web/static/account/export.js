import { card } from "../ui/blocks.js";
import { fill, h } from "../ui/dom.js";
import { action } from "../ui/form.js";
import { sleep } from "./sleep.js";

/** @import { Export } from "api" */
/** @import { Page } from "./shell.js" */

/** @param {Page} page */
export function exportCard({ api, noun }) {
  const status = h("div", { class: "stack tight", role: "status" });
  async function make() {
    fill(status, h("p", { class: "muted" }, "Packing the files…"));
    try {
      /** @type {Export} */
      let made = await api.send("POST", "/export");
      for (let pause = 200; made.status === "pending"; pause = Math.min(1.5 * pause, 5000)) {
        await sleep(pause);
        made = await api.get("/export");
      }
      fill(status,
        made.files?.map(({ name, url }) => h("p", {}, h("a", { href: url, download: name }, `Save ${name}`))),
        h("p", { class: "muted small" }, "A link works for 15 minutes."));
    } catch (error) {
      fill(status);
      throw error;
    }
  }
  const holds = noun === "club" ? "file, night, edit and season" : "file and result";
  return card({ title: "Export", about: `A zip of every ${holds}. Upload it to a new ${noun} to move there.` },
    h("div", {}, action("Make an export", make)), status);
}
