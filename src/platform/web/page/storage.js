// Files in `localStorage`. A value is the time of writing, a colon, and a character for each byte.
import { fromCharacters, toCharacters } from "./bytes.js";

const FILE = "pixel-snake/";
const LEASE = "pixel-snake-lease/";
const RESERVE = "pixel-snake-reserve";
/** Levels and packs leave this many characters free, so that they cannot crowd out scores and games. */
const RESERVED_CHARACTERS = 256 * 1024;
/** A tab that has crashed holds its game for no longer than this. */
const LEASE_MILLISECONDS = 6000;

/** @returns {Storage | undefined} nothing where it is forbidden */
function openStore() {
  try {
    return localStorage ?? undefined;
  } catch {
    return undefined;
  }
}

const store = openStore();
/** @type {Set<string>} */
const held = new Set();
let renewal = 0;

/** Tells other tabs of the locks that this one holds, for as long as it holds any. */
function renewLeases() {
  clearTimeout(renewal);
  if (held.size === 0) return;
  renewal = window.setTimeout(renewLeases, LEASE_MILLISECONDS / 3);
  try {
    for (const key of held) store?.setItem(LEASE + key, String(Date.now() + LEASE_MILLISECONDS));
  } catch {
    // In a full store the game cannot be saved either, and the player is told of that.
  }
}

/** @param {string} prefix */
function namesAfter(prefix) {
  const names = Object.keys(store ?? {}).filter((name) => name.startsWith(prefix));
  return names.map((name) => name.slice(prefix.length));
}

export const storage = {
  isStoreForbidden: () => !store,

  /** @param {string} prefix */
  keys: (prefix) => namesAfter(FILE + prefix).map((rest) => prefix + rest),

  /** @param {string} key */
  stamp(key) {
    const value = store?.getItem(FILE + key);
    if (!value) return null;
    const colon = value.indexOf(":");
    return { bytes: value.length - colon - 1, milliseconds: Number(value.slice(0, colon)) || 0 };
  },

  /** @param {string} key */
  read(key) {
    const value = store?.getItem(FILE + key) ?? "";
    return fromCharacters(value.slice(value.indexOf(":") + 1));
  },

  /** @param {string} key @param {Uint8Array} bytes @returns {"full" | "forbidden" | null} */
  write(key, bytes) {
    if (!store) return "forbidden";
    // Each write must change the stamp, however soon it follows the last.
    const time = Math.max(Date.now(), (storage.stamp(key)?.milliseconds ?? 0) + 1);
    try {
      if (/^data\/(levels|played)\//.test(key)) store.setItem(RESERVE, " ".repeat(RESERVED_CHARACTERS));
      store.setItem(FILE + key, `${time}:${toCharacters(bytes)}`);
      return null;
    } catch (error) {
      return error instanceof Error && error.name === "SecurityError" ? "forbidden" : "full";
    } finally {
      store.removeItem(RESERVE);
    }
  },

  /** @param {string} key */
  remove: (key) => store?.removeItem(FILE + key),

  /** @param {string} key */
  lock(key) {
    held.add(key);
    // Most locks are let go within one event, and then other tabs need never hear of them.
    queueMicrotask(renewLeases);
  },

  /** @param {string} key */
  unlock(key) {
    held.delete(key);
    store?.removeItem(LEASE + key);
  },

  /** @param {string} key */
  isLocked: (key) => held.has(key) || Number(store?.getItem(LEASE + key)) > Date.now(),
};

export function unlockAll() {
  for (const key of held) storage.unlock(key);
}

export function removeExpiredLeases() {
  for (const key of namesAfter(LEASE)) {
    if (!storage.isLocked(key)) storage.unlock(key);
  }
}
