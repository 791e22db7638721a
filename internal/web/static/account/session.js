// Where a token is kept: for this tab, or if asked on this device.

/** @param {string} kind */
const keyOf = (kind) => `pokeriq-token-${kind}`;

/** A browser may refuse storage; the page then works until it is closed. @type {<T>(use: () => T) => T | null} */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** Returns the token of a link such as /player#token=…, and takes it out of the address bar. */
export function takeLinkedToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token !== null) history.replaceState(null, "", location.pathname);
  return token;
}

/** A fragment is never sent to a server. @param {string} token */
export function privateLink(token) {
  return `${location.origin}${location.pathname}#${new URLSearchParams({ token })}`;
}

/** @param {string} kind */
export function savedToken(kind) {
  return ifAllowed(() => sessionStorage.getItem(keyOf(kind)) ?? localStorage.getItem(keyOf(kind)));
}

/** @type {(kind: string, token: string, onDevice: boolean) => void} */
export function saveToken(kind, token, onDevice) {
  ifAllowed(() => sessionStorage.setItem(keyOf(kind), token));
  if (onDevice) ifAllowed(() => localStorage.setItem(keyOf(kind), token));
}

/** Another account's token that this device remembers is left alone. @type {(kind: string, token: string) => void} */
export function forgetToken(kind, token) {
  ifAllowed(() => {
    for (const storage of [sessionStorage, localStorage]) {
      if (storage.getItem(keyOf(kind)) === token) storage.removeItem(keyOf(kind));
    }
  });
}

/** A new account's token is shown again after a reload, until its owner has saved it. @param {string} kind */
const unsavedKeyOf = (kind) => `pokeriq-unsaved-${kind}`;

/** @type {(kind: string, token: string | null) => void} */
export function setUnsaved(kind, token) {
  ifAllowed(() => (token ? sessionStorage.setItem(unsavedKeyOf(kind), token) : sessionStorage.removeItem(unsavedKeyOf(kind))));
}

/** @type {(kind: string, token: string) => boolean} */
export function isUnsaved(kind, token) {
  return ifAllowed(() => sessionStorage.getItem(unsavedKeyOf(kind))) === token;
}

/** Each tab has its own copy of the token. A mark on the device reaches them all, even one that is asleep. @param {string} id */
const markOf = (id) => `pokeriq-signed-out-${id}`;

/** @type {(id: string, signedOut: boolean) => void} */
export function setSignedOut(id, signedOut) {
  ifAllowed(() => (signedOut ? localStorage.setItem(markOf(id), "true") : localStorage.removeItem(markOf(id))));
}

/** @param {string} id */
export function isSignedOut(id) {
  return Boolean(ifAllowed(() => localStorage.getItem(markOf(id))));
}

/** @type {(id: string, leave: () => void) => void} */
export function onSignOutElsewhere(id, leave) {
  addEventListener("storage", ({ key, newValue }) => key === markOf(id) && newValue && leave());
  addEventListener("pageshow", ({ persisted }) => persisted && isSignedOut(id) && leave());
}

const farewellKey = "pokeriq-farewell";

/** Leaves a message for this tab's next page. @param {string} message */
export function setFarewell(message) {
  ifAllowed(() => sessionStorage.setItem(farewellKey, message));
}

export function takeFarewell() {
  const message = ifAllowed(() => sessionStorage.getItem(farewellKey));
  ifAllowed(() => sessionStorage.removeItem(farewellKey));
  return message;
}
