// Holds the page's JavaScript to the browsers in package.json, to its layers and to its texts.

import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";

import { layers } from "./layers.js";
import { texts } from "./texts.js";
import { data, features, isUnsupported, unsupportedIn } from "./unsupported.js";

// The plugin only sees members of globals, such as `navigator.share`. So members of elements are
// refused by name, unless something that all browsers have goes by that name too.
const interfaces = Object.values({ ...data.api, ...data.javascript.builtins });
const supportedMembers = new Set(
  interfaces.flatMap(features).flatMap(([name, member]) => (isUnsupported(member) ? [] : name)),
);
const newMembers = ["Element", "HTMLElement", "HTMLDialogElement", "HTMLInputElement", "Document"]
  .flatMap((name) => unsupportedIn(data.api[name]))
  .filter((name) => /[A-Z]/.test(name) && !supportedMembers.has(name));

// It also misses static methods, such as `URL.canParse`.
const newStatics = features(data.api).flatMap(([object, members]) =>
  unsupportedIn(members)
    .filter((name) => name.endsWith("_static"))
    .map((name) => ({ object, property: name.replace("_static", "") })),
);

const message = "One of the oldest supported browsers lacks it.";
const refused = [...[...new Set(newMembers)].map((property) => ({ property })), ...newStatics];

const NEW_SOCKET = "NewExpression[callee.name='WebSocket']";
const EXACT = "/^(abs|ceil|floor|max|min|round|sign)$/";
const INEXACT_ARITHMETIC = {
  selector: `[operator='**'], [object.name='Math'][property.name!=${EXACT}]`,
  message: "Browsers round this differently, and all must find the same labyrinth.",
};

export default [
  compat.configs["flat/recommended"],
  esx.configs["flat/restrict-to-es2022"],
  esx.configs["flat/restrict-to-es2022-intl-api"],
  esx.configs["flat/no-new-in-esnext"],
  {
    plugins: { playmat: { rules: { layers, texts } } },
    rules: { "playmat/layers": "error", "playmat/texts": "error" },
  },
  {
    // Calls go through shell/api.js, or the app with no server would miss them. The others here
    // fetch the page's own files, which any host can serve.
    ignores: ["**/shell/api.js", "**/shell/ui/texts.js", "**/art/pictures.js", "**/web/app/**"],
    rules: {
      "no-restricted-globals": ["error", "fetch", "XMLHttpRequest", "EventSource"],
      "no-restricted-syntax": ["error", NEW_SOCKET],
    },
  },
  {
    files: ["**/labyrinth/*.js"],
    rules: { "no-restricted-syntax": ["error", NEW_SOCKET, INEXACT_ARITHMETIC] },
  },
  {
    settings: {
      // Without this, a method is only refused where its object's type is plain to see.
      "es-x": { aggressive: true },
      // The page asks for this one before it uses it.
      polyfills: ["navigator.wakeLock"],
    },
    rules: {
      // Safari fails when two modules import one with a top-level await: WebKit bug 242740.
      "es-x/no-top-level-await": "error",
      // These two came with Safari 16.4.
      "es-x/no-class-static-block": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      // All three browsers have this part of ES2023.
      "es-x/no-array-prototype-findlast-findlastindex": "off",
      // Arrays and our own classes have methods of these names. On an iterator, tsc refuses them.
      ...Object.fromEntries(
        "drop every filter find flatmap foreach map reduce some take"
          .split(" ")
          .map((name) => [`es-x/no-iterator-prototype-${name}`, "off"]),
      ),
      "no-restricted-properties": ["error", ...refused.map((one) => ({ ...one, message }))],
    },
  },
  {
    files: ["**/browser-check.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
  },
];
