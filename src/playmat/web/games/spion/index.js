// What the shell uses of Schnapp den Spion.

import { loadStyles } from "../../shell/ui/dom.js";
import { loadTexts } from "../../shell/ui/texts.js";
import { SpionStage } from "./stage.js";

export { describe, praise, retell } from "./words.js";

/** Most games are played without opening the rules. @param {import("./types.js").Setup | null} setup */
export async function rules(setup) {
  const [page] = await Promise.all([
    import("./rules.js"),
    loadTexts("games/spion/texts/rules"),
    loadStyles("games/spion/css/rules.css"),
  ]);
  return page.rules(setup);
}

/**
 * @param {HTMLElement} stage @param {import("./types.js").Table} table
 * @returns {import("../../shell/types.js").Stage<import("./types.js").View>}
 */
export function mount(stage, table) {
  return new SpionStage(stage, table);
}
