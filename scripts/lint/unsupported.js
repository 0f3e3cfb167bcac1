// What one of the oldest supported browsers lacks, by MDN's compatibility data.

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

export const data = require("@mdn/browser-compat-data");

// Entries such as "safari >= 16.2", for browsers that MDN calls by the same names.
const OLDEST = require("../../package.json").browserslist.map((entry) => entry.split(" >= "));

/** A feature that is only there with a prefix, a flag or another name counts as lacking. */
export function isUnsupported({ __compat: feature }) {
  const has = ([browser, version]) =>
    [feature.support[browser]].flat().some((support) => {
      const isPlain = !support.prefix && !support.flags && !support.alternative_name;
      const since = parseFloat(String(support.version_added).replace("≤", ""));
      return (
        isPlain && since <= Number(version) && !(parseFloat(support.version_removed) <= version)
      );
    });
  return !OLDEST.every(has);
}

/** The features in one group of the data, as pairs of name and feature. */
export function features(group) {
  return Object.entries(group).filter(([, feature]) => feature.__compat);
}

export function unsupportedIn(group) {
  return features(group)
    .filter(([, feature]) => isUnsupported(feature))
    .map(([name]) => name);
}
