// What Top Dog offers the shell.

export { picture } from "./art.js";
export { preview } from "./preview.js";
export { rules } from "./rules.js";
export { mount } from "./stage.js";
export { describe, remark, retell } from "./words.js";
