// Gets one file to the server, and waits for its outcome.
import { ApiError, withQuery } from "../ui/api.js";
import { sleep } from "./sleep.js";

/** @import { Ticket, Upload } from "api" */
/** @import { Api } from "../ui/api.js" */

const maxInline = 4 * 2 ** 20;
const maxSize = 512 * 2 ** 20;

/**
 * Returns a function that sends a file, and may be called again if that fails.
 * It gives the upload as known if the server had its outcome at once.
 * @param {Api} api
 * @param {string} filename with the folders that it was dropped in
 * @param {() => Promise<File>} read
 * @returns {(onProgress: (share: number) => void) => Promise<{id: string, known: Upload | null}>}
 */
export function sender(api, filename, read) {
  /** Each ticket is an upload of its own, so one is used again while it lasts. @type {Ticket | undefined} */
  let ticket;
  return async (onProgress) => {
    const file = await read();
    if (file.size > maxSize) throw new Error("The file is over the limit of 512 MiB. Zip it, or split it.");
    if (file.size <= maxInline) {
      const headers = { Authorization: `Bearer ${api.token}`, "Content-Type": "application/octet-stream" };
      /** @type {Upload} */
      const upload = await post(api.base + withQuery("/uploads", { filename }), headers, file, onProgress);
      return { id: upload.id, known: upload.status === "pending" ? null : upload };
    }
    if (!ticket || Date.parse(ticket.expires_at) < Date.now() + 60_000) {
      ticket = /** @type {Ticket} */ (await api.send("POST", "/upload-urls", { filename }));
    }
    const form = new FormData();
    for (const [name, value] of Object.entries(ticket.fields)) form.append(name, value);
    form.append("file", file, "upload");
    await post(ticket.url, {}, form, onProgress);
    return { id: ticket.id, known: null };
  };
}

/**
 * fetch cannot report an upload's progress.
 * @type {<T>(url: string, headers: Record<string, string>, body: File | FormData, onProgress: (share: number) => void) => Promise<T>}
 */
function post(url, headers, body, onProgress) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", url);
    request.responseType = "json";
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 0);
    request.onloadend = () => {
      if (request.status >= 200 && request.status < 300) resolve(request.response);
      else reject(new ApiError(request.status, request.response));
    };
    request.send(body);
  });
}

/** Each wait occupies a Lambda, so few are made at once. They are short, so that every file gets its turn. */
const inTurn = queue(2);

/**
 * Returns an upload once it is no longer pending. It outlasts a short loss of the connection.
 * @type {(api: Api, id: string) => Promise<Upload>}
 */
export async function awaitOutcome(api, id) {
  const mostFailures = 6;
  for (let failures = 0; ; ) {
    try {
      /** @type {Upload} */
      const upload = await inTurn(() => api.get(`/uploads/${id}`, { wait: 5 }));
      if (upload.status !== "pending") return upload;
      failures = 0;
    } catch (error) {
      if (++failures === mostFailures || (error instanceof ApiError && error.status === 404)) throw error;
      await sleep(500 * failures);
    }
  }
}

/** Returns a function that runs work in order of arrival, a few at a time. @param {number} lanes */
export function queue(lanes) {
  /** @type {((value?: unknown) => void)[]} */
  const waiting = [];
  return /** @type {<T>(work: () => Promise<T>) => Promise<T>} */ (async (work) => {
    lanes--;
    if (lanes < 0) await new Promise((resolve) => waiting.push(resolve));
    try {
      return await work();
    } finally {
      lanes++;
      waiting.shift()?.();
    }
  });
}
