// An ESLint rule: the page's imports point one way, as Python's do.

import path from "node:path";

export const WEB = "src/playmat/web";

// A part imports itself and the parts in the rows below it.
const LAYERS = [
  ["main-app.js"],
  ["main.js"],
  ["start", "table", "tutorial"],
  ["replay", "classes", "app"],
  ["setup"],
  ["album", "workshop"],
  ["games"],
  ["shell"],
];

export const partOf = (file) => path.relative(WEB, file).split(path.sep)[0];
const layerOf = (part) => LAYERS.findIndex((parts) => parts.includes(part));

export const layers = {
  create(context) {
    const own = partOf(context.filename);

    function check(node) {
      // Only a game is loaded by a computed name, which comes from the server's catalogue.
      if (node.source?.type !== "Literal") return;
      const other = partOf(path.resolve(path.dirname(context.filename), node.source.value));
      if (layerOf(own) < 0) {
        context.report({ node, message: `Give ${own} a place in scripts/lint/layers.js.` });
      } else if (other !== own && layerOf(other) <= layerOf(own)) {
        context.report({ node, message: `${own} may not import ${other}, which isn't below it.` });
      }
    }

    return { "ImportDeclaration, ImportExpression, ExportNamedDeclaration": check };
  },
};
