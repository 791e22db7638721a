// The parts of OpenAPI 3.1 that the reference reads.

/**
 * @typedef {object} Schema
 * @property {string} [$ref]
 * @property {string | string[]} [type]
 * @property {string} [format]
 * @property {string} [description]
 * @property {Schema[]} [anyOf]
 * @property {Schema[]} [oneOf]
 * @property {Schema} [items]
 * @property {Record<string, Schema>} [properties]
 * @property {Schema | boolean} [additionalProperties]
 * @property {string[]} [required]
 * @property {unknown[]} [enum]
 * @property {unknown} [default]
 * @property {string[]} [examples]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {number} [maxLength]
 */

/** @typedef {{description?: string, content?: Record<string, {schema?: Schema, example?: unknown}>}} Body */

/**
 * @typedef {object} Operation
 * @property {string} operationId
 * @property {string} summary
 * @property {string} [description]
 * @property {string[]} [tags]
 * @property {{name: string, in: string, required?: boolean, description?: string, schema: Schema}[]} [parameters]
 * @property {Body} [requestBody]
 * @property {Record<string, Body>} responses
 * @property {object[]} [security]
 */

/**
 * @typedef {object} Description
 * @property {{description: string}} info
 * @property {Record<string, Record<string, Operation>>} paths
 * @property {{schemas: Record<string, Schema>}} components
 */

/** The name of the shape that a schema refers to, or "". @param {Schema} schema */
export function referredName(schema) {
  return schema.$ref?.split("/").at(-1) ?? "";
}
