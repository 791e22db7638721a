import { tag } from "../ui/blocks.js";
import { h } from "../ui/dom.js";
import { copyable } from "../ui/notify.js";
import { referredName } from "./openapi.js";
import { entry, fieldList, fieldsOf, paragraphs, typeOf } from "./schema.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Body, Operation, Schema } from "./openapi.js" */

/** @type {(method: string, path: string, operation: Operation, schemas: Record<string, Schema>) => HTMLElement} */
export function operationEntry(method, path, operation, schemas) {
  const { operationId, summary, description, parameters = [], requestBody, responses } = operation;
  const tone = method === "GET" ? "good" : method === "DELETE" ? "bad" : "warn";
  /** @type {(title: Child, ...content: Child[]) => HTMLElement} */
  const part = (title, ...content) => h("div", { class: "stack tight" }, h("h3", {}, title), content);
  /** @type {(body: Body, withFields: boolean) => Child} */
  const contents = ({ content = {} }, withFields) => Object.entries(content).map(([type, { schema = {} }]) => [
    h("p", { class: "muted small" }, typeOf(schema), ` as ${type}`),
    withFields && fieldList(fieldsOf(schemas[referredName(schema)] ?? schema)),
  ]);

  return entry(operationId, [tag(method, tone), " ", h("code", {}, path), " ", h("span", { class: "muted" }, summary)], () => [
    h("div", { class: "stack tight" }, paragraphs(description)),
    parameters.length > 0 && part("Parameters", fieldList(parameters)),
    requestBody && part("Body", contents(requestBody, true)),
    // The default says all that 4XX does.
    Object.entries(responses).filter(([status]) => status !== "4XX").map(([status, reply]) =>
      (status === "default"
        ? part("Otherwise", contents(reply, false))
        : part(`Reply: ${status} ${reply.description}`, contents(reply, true)))),
    part("With curl", copyable("Copy the command", curl(method, path, operation))),
    h("a", { class: "small", href: `#${operationId}` }, "Link to this route"),
  ]);
}

/** @type {(method: string, path: string, operation: Operation) => string} */
function curl(method, path, { parameters = [], requestBody, security = [] }) {
  const [type, { example } = {}] = Object.entries(requestBody?.content ?? {})[0] ?? [];
  // The ending keeps a token's id from being filled in with $TOKEN, the secret.
  const filledPath = path.replace("{id}", "me").replace(/\{(\w+)\}/g, (_, name) => `\${${name.toUpperCase()}_ID}`);
  const query = parameters.filter((parameter) => parameter.in === "query" && parameter.required)
    .map(({ name, schema: { examples: [value] = [] } }) =>
      `${name}=${value ? encodeURIComponent(value) : `$${name.toUpperCase()}`}`).join("&");
  return [
    `curl ${method === "GET" ? "" : `-X ${method} `}"${location.origin}${filledPath}${query && `?${query}`}"`,
    security.some((scheme) => "token" in scheme) && '-H "Authorization: Bearer $TOKEN"',
    type && `-H "Content-Type: ${type}"`,
    type && (example ? `-d '${JSON.stringify(example).replaceAll("'", "'\\''")}'` : "--data-binary @FILE"),
  ].filter(Boolean).join(" \\\n  ");
}
