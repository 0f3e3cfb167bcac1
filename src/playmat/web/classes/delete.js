import { request } from "../shell/api.js";
import { confirm } from "../shell/ui/dialogs.js";
import { t } from "../shell/ui/texts.js";
import { classToken, forgetClass } from "./stored.js";

/**
 * Asks first.
 * @param {string} code
 * @returns {Promise<boolean>} Whether the class was deleted.
 */
export async function deleteClass(code) {
  const question = {
    title: t("class.delete.title"),
    text: t("class.delete.text"),
    yes: t("class.delete.yes"),
  };
  if (!(await confirm(question))) return false;
  const token = classToken(code);
  await request(`ui/classes/${code}`, { method: "DELETE", token });
  forgetClass(code, token);
  return true;
}
