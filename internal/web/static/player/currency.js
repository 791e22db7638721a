import { h } from "../ui/dom.js";
import { absent } from "../ui/format.js";

/** @type {Record<string, string>} */
const signs = { USD: "$", EUR: "€", GBP: "£", INR: "₹" };

/**
 * An amount in a currency, or in play money if that is null.
 * @type {(value: number | null, currency: string | null, options?: {signed: boolean}) => string}
 */
export function money(value, currency, options) {
  if (value === null) return absent;
  const figure = Math.abs(value).toLocaleString("en", { minimumFractionDigits: currency ? 2 : 0, maximumFractionDigits: 2 });
  const sign = value < 0 ? "−" : options?.signed && value > 0 ? "+" : "";
  if (!currency) return sign + figure;
  return sign + (signs[currency] ? signs[currency] + figure : `${figure} ${currency}`);
}

/** An amount won or lost, in the colour that says which. @type {(value: number, currency: string | null) => HTMLElement} */
export function gain(value, currency) {
  return h("span", { class: value < 0 ? "bad" : value > 0 && "good" }, money(value, currency, { signed: true }));
}
