import { tag } from "../ui/blocks.js";
import { h } from "../ui/dom.js";
import { counted, number } from "../ui/format.js";
import { inThePagesWords, optionsAskedFor, optionsInUse } from "./options.js";

/** @import { Problem, Upload } from "api" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Files } from "./uploader.js" */

/** What became of a file. @type {(upload: Upload, files: Files) => HTMLElement} */
export function outcome(upload, files) {
  const asked = optionsAskedFor(upload, files.options);
  const problems = upload.problems ?? [];
  // The problem that a control answers stands in the open, beside that control.
  const answered = problems.find((problem) => asked.some(({ answers }) => answers(problem)));
  const foremost = answered ?? (upload.status === "rejected" ? problems[0] : null);
  const mostNotes = 4;
  const notes = problems.filter((problem) => problem !== foremost && files.isNote?.(problem)).slice(0, mostNotes);
  const inUse = optionsInUse(upload, files.options);
  return h("div", { class: "stack tight" },
    h("p", {}, headline(upload, files.unit), foremost && ` ${inThePagesWords(foremost.message)}`),
    passedOver(upload),
    notes.map(({ file, message }) => h("p", { class: "small" }, file !== upload.filename && `${file}: `, inThePagesWords(message))),
    problems.length > notes.length + (foremost ? 1 : 0) && problemList(problems),
    inUse && h("p", { class: "muted small" }, inUse));
}

/** @type {(upload: Upload, unit: string) => Child} */
function headline({ status, size, added, duplicate, skipped, tournaments_added: results, tournaments_duplicate: knownResults }, unit) {
  switch (status) {
    case "pending":
      return size === null ? [tag("Not arrived", "warn"), " If the sending broke off, send the file again."] : tag("Reading…");
    case "expired":
      return [tag("Expired", "warn"), " The file never arrived. Send it again."];
    case "rejected":
      return tag("Rejected", "bad");
    default: {
      const counts = [
        (added || duplicate) && `${counted(added ?? 0, unit)} added`,
        duplicate && `${number(duplicate)} already here`,
        results && `${counted(results, "tournament result")} added`,
        knownResults && `${counted(knownResults, "tournament result")} already here`,
        skipped && `${number(skipped)} skipped`,
      ].filter(Boolean);
      return [tag("Done", skipped ? "warn" : "good"), counts.length > 0 && ` ${counts.join(", ")}.`];
    }
  }
}

/** @param {Upload} upload */
function passedOver({ passed_over: lines }) {
  if (!lines) return null;
  return h("p", { class: "small" }, `Passed over: ${counted(lines, "line")} not understood, in hands whose pots still add up.`);
}

/** @param {Problem[]} problems */
function problemList(problems) {
  const mostListed = 100;
  return h("details", {},
    h("summary", {}, problems.length >= mostListed ? `${mostListed} of the problems` : counted(problems.length, "problem")),
    h("ul", { class: "plain stack tight small" }, problems.map(({ file, line, message }) =>
      h("li", {}, h("span", { class: "muted" }, line ? `${file}, line ${line}: ` : `${file}: `), inThePagesWords(message)))));
}
