// Joining by a typed code.

import { request } from "../shell/api.js";
import { html } from "../shell/ui/dom.js";
import { icon } from "../shell/ui/icons.js";
import { go } from "../shell/screens.js";
import { t } from "../shell/ui/texts.js";
import { action } from "../shell/ui/widgets.js";

export function codeForm() {
  const problem = html("p", { class: "problem", id: "code-problem", role: "alert" });
  const field = html("input", {
    class: "field code",
    id: "code",
    "data-key": "code",
    "aria-describedby": problem.id,
    placeholder: t("start.code"),
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    oninput: () => complain(""),
  });

  /** @param {string} text */
  function complain(text) {
    problem.textContent = text;
    field.setAttribute("aria-invalid", String(text !== ""));
  }

  async function join() {
    const code = codeIn(field.value);
    if (!code) {
      complain(t("start.code-missing"));
      field.focus();
      return;
    }
    // Asking first lets a slip be mended where it was typed.
    const { kind } = await request(`ui/codes/${code}`);
    go(`${kind === "class" ? "c" : "t"}/${code}`);
  }

  return html(
    "form",
    { class: "code-form", onsubmit: action(join, complain) },
    html("label", { for: field.id }, icon("phone"), t("start.have-code")),
    field,
    html("button", { class: "button", type: "submit", "data-key": "join-code" }, t("start.join")),
    problem,
  );
}

/**
 * People add spaces and dashes, or paste the whole link.
 * @param {string} typed
 */
function codeIn(typed) {
  const lastPart =
    typed
      .normalize("NFKC")
      .split(/\/[tc]\//)
      .at(-1) ?? "";
  return lastPart.replace(/[^a-z0-9]/gi, "").toUpperCase();
}
