// What Top Dog offers the shell and the workshop.

import { loadTexts } from "../../shell/ui/texts.js";

export { picture } from "./art/pictures.js";
export { preview } from "./board/garden.js";
export { mount } from "./stage.js";
export { describe, praise, retell } from "./words/log.js";

export async function loadLogPictures() {
  const { labelledDrawing } = await import("./art/question-pictures.js");
  return (/** @type {import("./types.js").GameEvent} */ event) =>
    event.type === "question" && event.picture ? [labelledDrawing(event.picture)] : [];
}

/**
 * The first move needs no rules page, so it is fetched when somebody opens it.
 * @param {import("./types.js").Setup | null} setup
 */
export async function rules(setup) {
  const [page] = await Promise.all([import("./rules.js"), loadTexts("games/topdog/texts/rules")]);
  return page.rules(setup);
}
