// An ESLint rule: `t` is only asked for a text that exists, and that the file's screen has loaded.

import fs from "node:fs";
import path from "node:path";

import { WEB, partOf } from "./layers.js";

// A part has its own texts, the shell's and those of the games' covers. These parts open from
// another screen or load its texts, and so have more.
const BORROWED = {
  setup: ["start/"],
  classes: ["start/", "table/"],
  workshop: ["start/", "games/topdog/"],
};

const catalogues = fs
  .readdirSync(WEB, { recursive: true })
  .filter((file) => path.basename(file) === "en.json")
  .map((file) => ({
    folder: file.replaceAll(path.sep, "/"),
    keys: Object.keys(JSON.parse(fs.readFileSync(path.join(WEB, file), "utf8"))),
  }));

function keysFor(part) {
  const parts = [`${part}/`, "shell/", ...(BORROWED[part] ?? [])];
  const isLoaded = ({ folder }) =>
    folder.includes("/cover/") || parts.some((start) => folder.startsWith(start));
  return catalogues.filter(isLoaded).flatMap(({ keys }) => keys);
}

/** A pattern for each key that an expression may give. One in a variable can't be checked. */
function patternsOf(node) {
  if (node.type === "Literal") return [node.value];
  if (node.type === "TemplateLiteral") return [node.quasis.map((one) => one.value.raw).join(".*")];
  if (node.type === "ConditionalExpression") {
    return [...patternsOf(node.consequent), ...patternsOf(node.alternate)];
  }
  return [];
}

export const texts = {
  create(context) {
    const keys = keysFor(partOf(context.filename));
    return {
      "CallExpression[callee.name='t']"(node) {
        for (const pattern of patternsOf(node.arguments[0])) {
          const wanted = new RegExp(`^${pattern}(\\.other)?$`);
          if (keys.some((key) => wanted.test(key))) continue;
          context.report({ node, message: `This screen has no text ${pattern}.` });
        }
      },
    };
  },
};
