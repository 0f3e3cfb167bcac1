// Joining by a typed code.

import { request } from "../shell/api.js";
import { html } from "../shell/ui/dom.js";
import { findByKey } from "../shell/ui/focus.js";
import { icon } from "../shell/ui/icons.js";
import { go } from "../shell/screens.js";
import { render } from "../shell/ui/render.js";
import { t } from "../shell/ui/texts.js";
import { action, valueOf } from "../shell/ui/widgets.js";

export function codeForm() {
  const form = html("form", { class: "code-form", onsubmit: action(join, draw) });
  let typed = "";

  function draw(problem = "") {
    const field = html("input", {
      class: "field code",
      id: "code",
      "data-key": "code",
      "aria-describedby": "code-problem",
      "aria-invalid": problem !== "",
      placeholder: t("start.code"),
      autocomplete: "off",
      autocapitalize: "characters",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: "go",
      oninput(/** @type {Event} */ event) {
        typed = valueOf(event);
        draw();
      },
    });
    render(
      form,
      html("label", { for: field.id }, icon("phone"), t("start.have-code")),
      field,
      html("button", { class: "button", type: "submit", "data-key": "join-code" }, t("start.join")),
      html("p", { class: "problem", id: "code-problem", role: "alert" }, problem),
    );
  }

  async function join() {
    const code = codeIn(typed);
    if (!code) {
      draw(t("start.code-missing"));
      findByKey(form, "code")?.focus();
      return;
    }
    // Asking first lets a slip be mended where it was typed.
    const { kind } = await request(`ui/codes/${code}`);
    go(`${kind === "class" ? "c" : "t"}/${code}`);
  }

  draw();
  return form;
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
