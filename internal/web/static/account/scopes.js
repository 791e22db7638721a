// What a token may do, so that a view offers nothing that the API would refuse.

/**
 * To upload is to send files, to edit is to change a club's nights, players and seasons,
 * and to manage is all else: deleting, publishing, settings, tokens and webhooks.
 * @typedef {"read" | "upload" | "edit" | "manage"} Deed
 */

/** A scope with a noun is for that kind of account only. @type {Record<string, {name: string, deeds: Deed[], noun?: string}>} */
export const scopes = {
  read: { name: "Read only", deeds: ["read"] },
  upload: { name: "Upload only", deeds: ["upload"] },
  edit: { name: "Co-organiser", deeds: ["read", "upload", "edit"], noun: "club" },
  full: { name: "Full rights", deeds: ["read", "upload", "edit", "manage"] },
};

/** @type {(scope: string) => (deed: Deed) => boolean} */
export function permissionsOf(scope) {
  return (deed) => scopes[scope]?.deeds.includes(deed) ?? false;
}
