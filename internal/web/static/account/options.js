// What an uploader may know that a file does not say. An option belongs to one file.
import { field, form, input, select } from "../ui/form.js";

/** @import { Options, Problem, Upload } from "api" */
/** @import { Attributes, Child } from "../ui/dom.js" */
/** @import { Entries } from "../ui/form.js" */

/**
 * @typedef {object} ReadingOption
 * @property {keyof Options} name as the API has it
 * @property {string} label
 * @property {string} [hint]
 * @property {Attributes} [attributes] of its input, if it has no choices
 * @property {(problem: Problem) => boolean} answers
 * @property {(upload: Upload) => [value: string, label: string][]} choices none for free text
 */

/** @type {ReadingOption} */
export const heroOption = {
  name: "hero", label: "Your name at the table",
  answers: ({ code, message }) => code === "no_hero" && !message.includes("not dealt into"),
  choices({ problems, options }) {
    const names = (problems ?? []).flatMap((problem) => problem.names ?? []);
    return names.length ? [...new Set(["", options.hero ?? "", ...names])].map((name) => [name, name || "Tell from the cards"]) : [];
  },
};

/** @type {ReadingOption} */
export const dateOrderOption = {
  name: "date_order", label: "Date order", hint: "How this file writes a date such as 03/04/25.",
  answers: ({ code }) => code === "ambiguous_date" || code === "date_assumed",
  choices: () => [["", "Tell from its other dates"], ["dmy", "Day first"], ["mdy", "Month first"], ["ymd", "Year first"]],
};

/** @type {ReadingOption} */
export const dateOption = {
  name: "date", label: "Date of the night", hint: "For a file that has no dates in it.",
  attributes: { type: "date", min: "1970-01-01", max: "2099-12-31" },
  answers: ({ message }) => message.includes("set the date option"),
  choices: () => [],
};

/** @type {ReadingOption} */
export const columnsOption = {
  name: "columns", label: "Columns", hint: "The file’s preview sets this for you.",
  attributes: { maxlength: 4000 },
  answers: () => false,
  choices: () => [],
};

/** @type {ReadingOption} */
export const encodingOption = {
  name: "encoding", label: "Encoding", hint: "If names come out garbled, choose the alphabet that they are in.",
  answers: ({ code }) => code === "garbled_name",
  choices: () => [
    ["", "Tell from the text"], ["windows-1252", "Western European"], ["windows-1250", "Central European"], ["windows-1251", "Cyrillic"],
    ["windows-1253", "Greek"], ["windows-1254", "Turkish"], ["windows-1257", "Baltic"], ["macintosh", "Mac Roman"],
    ["shift_jis", "Japanese"], ["gbk", "Simplified Chinese"], ["big5", "Traditional Chinese"], ["euc-kr", "Korean"],
  ],
};

/** Messages name options as the API and the commands do. @param {string} message */
export function inThePagesWords(message) {
  return message
    .replace(/ as the hero( option)?/, "")
    .replace("order to dmy.", "order to day first.")
    .replace("set the date option", "give its date")
    .replace(/with the columns option.*/, "in the file’s preview.")
    .replace(/set the columns option.*/, "mark the column in the file’s preview.")
    .replace("the columns option can say", "the file’s preview lets you say")
    .replace("dmy, mdy or ymd", "day first, month first or year first")
    .replace(/with the encoding option, such as [\w-]+/, "choose its encoding");
}

/** @type {(upload: Upload, options: ReadingOption[]) => ReadingOption[]} */
export function optionsAskedFor(upload, options) {
  // A file that gave nothing may have been given the wrong choice.
  return options.filter(({ name, answers }) => upload.problems?.some(answers) || (upload.status === "rejected" && upload.options[name]));
}

/** Says which options a file was read with, if any. @type {(upload: Upload, options: ReadingOption[]) => string} */
export function optionsInUse(upload, options) {
  return options.flatMap(({ name, label, choices }) => {
    const value = upload.options[name];
    return value ? [`${label}: ${new Map(choices(upload)).get(value) ?? value}`] : [];
  }).join(" · ");
}

/** An option that is left empty is undefined. @type {(entries: Entries, options: ReadingOption[]) => Options} */
export function optionsIn(entries, options) {
  return Object.fromEntries(options.map(({ name }) => [name, entries.text(name) || undefined]));
}

/**
 * A form for some of a file's options.
 * @param {Upload} upload
 * @param {ReadingOption[]} options
 * @param {(chosen: Options, entries: Entries) => Promise<unknown>} submit
 * @param {Child[]} more
 */
export function optionsForm(upload, options, submit, ...more) {
  /** @param {Entries} entries */
  async function readAgain(entries) {
    const chosen = optionsIn(entries, options);
    if (options.every(({ name }) => chosen[name] === upload.options[name])) {
      throw new Error("The file has been read this way already. Choose something else.");
    }
    await submit(chosen, entries);
  }
  return form({ action: "Read again", style: "", submit: readAgain }, options.map((option) => optionControl(option, upload)), more);
}

/** @type {(option: ReadingOption, upload: Upload) => HTMLElement} */
export function optionControl({ name, label, hint, attributes, choices }, upload) {
  const value = upload.options[name] ?? "";
  const offered = choices(upload);
  if (!offered.length) return input(label, { name, value, maxlength: 100, ...attributes }, hint);
  if (!new Map(offered).has(value)) offered.push([value, value]);
  return field(label, select({ name }, offered, value), hint);
}
