// Holds the page's CSS to the browsers that package.json names.

import stylelint from "stylelint";

import { data, unsupportedIn } from "./unsupported.js";

const { properties, selectors, types } = data.css;

// A browser that ignores one of these loses nothing that a player needs.
const HARMLESS = [
  "contain-intrinsic-height",
  "content-visibility",
  "hyphens",
  "scrollbar-width",
  "text-size-adjust",
  "text-wrap",
  "user-select",
];
const HARMLESS_BY_CANIUSE = [
  "css-content-visibility",
  "css-scrollbar",
  "css-text-wrap-balance",
  "css-touch-action",
  "text-size-adjust",
];

// Every browser has these with the prefix -webkit-, and stylelint overlooks prefixes.
const PREFIXED = ["box-orient", "line-clamp"];

const newSelectors = unsupportedIn(selectors);

const RATIO_RULE = "playmat/whole-ratios";
const OTHER_RATIO = /aspect-ratio(?!\s*[:<>=]+\s*\d+\s*\/\s*\d+\s*\))/;
const wholeRatios = stylelint.createPlugin(RATIO_RULE, () => (root, result) => {
  root.walkAtRules(/^(media|container)$/, (node) => {
    if (!OTHER_RATIO.test(node.params)) return;
    const message = "Chromium 108 drops a query whose ratio isn't two whole numbers.";
    stylelint.utils.report({ ruleName: RATIO_RULE, result, node, message });
  });
});

export default {
  plugins: ["stylelint-no-unsupported-browser-features", wholeRatios],
  rules: {
    [RATIO_RULE]: true,
    "plugin/no-unsupported-browser-features": [
      true,
      { ignore: HARMLESS_BY_CANIUSE, ignorePartialSupport: true },
    ],
    // The plugin knows only what caniuse lists. MDN's data has the rest.
    "property-disallowed-list": unsupportedIn(properties).filter(
      (name) => !name.startsWith("-") && ![...HARMLESS, ...PREFIXED].includes(name),
    ),
    "function-disallowed-list": [...unsupportedIn(types), ...unsupportedIn(types.color)],
    "at-rule-disallowed-list": unsupportedIn(data.css["at-rules"]),
    "selector-pseudo-class-disallowed-list": newSelectors,
    "selector-pseudo-element-disallowed-list": newSelectors,
    "unit-disallowed-list": unsupportedIn(types.length),
    "max-nesting-depth": 0,
    // Safari reads `(width < 30em)` in a media query only from 16.4.
    "media-feature-range-notation": "prefix",
  },
};
