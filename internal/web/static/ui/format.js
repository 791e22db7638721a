/** Stands for a value that is absent, which is not zero. */
export const absent = "–";

/** @typedef {number | null | undefined} Figure */

/** @type {{locale: string | null, currency: string | null}} */
let formats = { locale: null, currency: null };

/** Writes all that follows as a club does. @param {typeof formats} club */
export function useLocale(club) {
  formats = club;
}

/** @type {(value: Figure, options: Intl.NumberFormatOptions) => string} */
function written(value, options) {
  return value == null ? absent : value.toLocaleString(formats.locale ?? "en", { signDisplay: "negative", ...options }).replace("-", "−");
}

/** @param {Figure} value */
export function number(value, decimals = 0) {
  return written(value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** @param {Figure} value */
export function signed(value, decimals = 0) {
  return written(value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals, signDisplay: "exceptZero" });
}

/** Money or chips: whole, or with cents and any part of one. @param {Figure} value */
export function amount(value) {
  const digits = { minimumFractionDigits: Number.isInteger(value) ? 0 : 2, maximumFractionDigits: 4 };
  if (!formats.currency) return written(value, digits);
  return written(value, { ...digits, style: "currency", currency: formats.currency, currencyDisplay: "narrowSymbol" });
}

/** @param {Figure} value */
export function percent(value) {
  return value == null ? absent : `${number(value, 1)}%`;
}

/** @type {(count: number, noun: string) => string} */
export function counted(count, noun) {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** A club's date is the same everywhere; an instant is shown in the reader's zone. @param {string | null} when */
export function day(when) {
  if (!when) return absent;
  const timeZone = when.includes("T") ? undefined : "UTC";
  return new Date(when).toLocaleDateString(formats.locale ?? "en-GB", { day: "numeric", month: "short", year: "numeric", timeZone });
}

/** A club's date without its year. @param {string} date */
export function dayOfYear(date) {
  return new Date(date).toLocaleDateString(formats.locale ?? "en-GB", { day: "numeric", month: "short", timeZone: "UTC" });
}

/** @param {string} instant */
export function moment(instant) {
  return `${day(instant)}, ${new Date(instant).toLocaleTimeString(formats.locale ?? "en-GB", { timeStyle: "short" })}`;
}
