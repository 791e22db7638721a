/** A refusal by the API, or with status 0 a failure to reach it. */
export class ApiError extends Error {
  /** @param {number} status @param {Partial<import("api").Failure>} [problem] */
  constructor(status, problem) {
    const otherwise = status ? `The server answered with status ${status}.` : "The server cannot be reached. Check your connection.";
    super(problem?.detail ?? otherwise);
    this.status = status;
    this.code = problem?.code;
  }
}

/** Catches a deletion that another device made first, which leaves things as wanted. @param {unknown} error */
export function alreadyGone(error) {
  if (!(error instanceof ApiError && error.code === "not_found")) throw error;
  return null;
}

/** @typedef {Record<string, string | string[] | number | boolean | null | undefined>} Query */

/** Adds to a path the parameters that have a value. @type {(path: string, query: Query) => string} */
export function withQuery(path, query) {
  const given = Object.entries(query).flatMap(([name, values]) =>
    [values].flat().filter((value) => value != null && value !== "").map((value) => [name, String(value)]));
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

/** Calls the routes under one URL. */
export class Api {
  /** @param {string} [base] @param {string} [token] @param {RequestInit} [options] of every request */
  constructor(base = "", token = "", options = {}) {
    this.base = base;
    this.token = token;
    this.options = options;
  }

  /** @param {string} method @param {string} path @param {unknown} [body] */
  async fetch(method, path, body) {
    const headers = new Headers(this.options.headers);
    if (this.token) headers.set("Authorization", `Bearer ${this.token}`);
    if (body) headers.set("Content-Type", "application/json");
    const content = body ? JSON.stringify(body) : null;
    const reply = await fetch(this.base + path, { ...this.options, method, headers, credentials: "omit", body: content })
      .catch(() => Promise.reject(new ApiError(0)));
    if (!reply.ok) throw new ApiError(reply.status, await reply.json().catch(() => undefined));
    return reply;
  }

  /** @template T @param {string} method @param {string} path @param {unknown} [body] @returns {Promise<T>} */
  async send(method, path, body) {
    return JSON.parse((await (await this.fetch(method, path, body)).text()) || "null");
  }

  /** @template T @param {string} path @param {Query} [query] @returns {Promise<T>} */
  get(path, query = {}) {
    return this.send("GET", withQuery(path, query));
  }

  /**
   * Gets a list's first page, with the items of every page, or of enough pages.
   * @template List
   * @param {string} path @param {Query} [query] @param {number} [enough] @returns {Promise<List>}
   */
  async all(path, query = {}, enough = Infinity) {
    const limit = Math.min(enough, 1000);
    /** @type {List & {items: unknown[], next: string | null}} */
    const list = await this.get(path, { ...query, limit });
    while (list.next && list.items.length < enough) {
      /** @type {typeof list} */
      const page = await this.get(path, { ...query, limit, cursor: list.next });
      list.items.push(...page.items);
      list.next = page.next;
    }
    return list;
  }
}
