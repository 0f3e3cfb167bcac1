import { request } from "../shell/api.js";
import { keepToken } from "../shell/device/places.js";
import { go } from "../shell/screens.js";
import { closeDialogs } from "../shell/ui/dialogs.js";

/**
 * Opens a table and goes there.
 * @param {object} table As the service wants it.
 * @param {{replace?: boolean}} [how] Whether Back is to skip the present screen.
 */
export async function openTable(table, how) {
  const { code, token } = await request("api/tables", { body: table });
  keepToken(code, token);
  closeDialogs();
  go(`t/${code}`, how);
}
