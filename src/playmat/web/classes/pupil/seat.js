import { keepToken } from "../../shell/device/places.js";
import { go } from "../../shell/screens.js";
import { toast } from "../../shell/ui/notes.js";
import { t } from "../../shell/ui/texts.js";

/**
 * Takes this device to its table, where the class's token counts too.
 * @param {import("../session.js").ClassSession} session
 * @param {import("../types.js").PupilView} view
 */
export function takeSeat(session, { table, group, names }) {
  if (!table) return;
  toast(t("class.seated", { count: names.length, number: group ?? "" }));
  session.close();
  if (session.token) keepToken(table, session.token);
  // Going back would only send the device on again.
  go(`t/${table}`, { replace: true });
}
