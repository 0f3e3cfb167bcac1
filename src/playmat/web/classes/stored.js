// The classes that this device teaches or has joined.

import { recall, remember } from "../shell/device/storage.js";

const KEY = "classes";
const MOST_JOINED = 30;
// A school's tablet is another pupil's by tomorrow.
const SCHOOL_DAY = 12 * 60 * 60 * 1000;
// After this long with no tap, somebody else may be holding the device, or nobody.
const UNATTENDED_AFTER = 15 * 60 * 1000;

/**
 * @typedef {object} Membership
 * @property {string} code
 * @property {string} token
 * @property {boolean} teaches
 * @property {number} since When its people were last known to be at the device.
 */

/** @returns {Membership[]} The newest first. */
function memberships() {
  return recall(KEY, []);
}

/** The start page lists every class that this device teaches, and those that it played in today. */
export function membershipsToList() {
  return memberships().filter(({ teaches, since }) => teaches || Date.now() - since < SCHOOL_DAY);
}

/** @param {string} code */
export function membershipOf(code) {
  return memberships().find((membership) => membership.code === code);
}

/** @param {Membership | undefined} membership */
export function isUnattended(membership) {
  return (
    membership !== undefined && Math.abs(Date.now() - (membership.since ?? 0)) > UNATTENDED_AFTER
  );
}

/**
 * @param {string} code
 * @param {string} token
 * @returns {boolean} Whether it will outlast the page.
 */
export function keepClass(code, token, { teaches = false } = {}) {
  const others = memberships().filter((membership) => membership.code !== code);
  const all = [{ code, token, teaches, since: Date.now() }, ...others];
  const outdated = all.filter((membership) => !membership.teaches).slice(MOST_JOINED);
  return remember(
    KEY,
    all.filter((membership) => !outdated.includes(membership)),
  );
}

/**
 * @param {string} code
 * @param {string | null} token Another tab may have got a newer one, which then stays.
 */
export function forgetClass(code, token) {
  const stays = (/** @type {Membership} */ other) => other.code !== code || other.token !== token;
  remember(KEY, memberships().filter(stays));
}
