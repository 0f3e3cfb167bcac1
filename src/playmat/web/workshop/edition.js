// An edition's board, and how it played when bots tried it out.

import { html } from "../shell/ui/dom.js";
import { icon } from "../shell/ui/icons.js";
import { language, t } from "../shell/ui/texts.js";
import { button } from "../shell/ui/widgets.js";
import { allKept, newId, unusedName } from "./saved.js";

/** @import { Page, TriedEdition, Verdict, Workshop } from "./types.js" */

/**
 * @param {Workshop} workshop
 * @param {TriedEdition} tried
 * @returns {Page}
 */
export function editionPage(workshop, tried) {
  const { name, edition, setup, verdict } = tried;
  const use = () => {
    // Only the very same edition is replaced. Another of that name stays beside it.
    const same = allKept().find(
      (kept) => kept.kind === "edition" && JSON.stringify(kept.edition) === JSON.stringify(edition),
    );
    const unused = same?.name ?? unusedName("edition", name);
    workshop.finish({ ...tried, id: newId(), name: unused }, same?.id);
  };
  const size = [
    t("workshop.spaces", { count: setup.path.length }),
    t("workshop.goal", { count: setup.goal }),
    t("setup.question-count", { count: setup.questions }),
  ];
  const picture = boardPicture(workshop, tried);
  const board = html("figure", {}, picture, html("figcaption", {}, size.join(" · ")));
  return {
    title: name,
    body: html(
      "div",
      { class: "ws-edition" },
      board,
      figures(verdict),
      findings(workshop.game, verdict),
    ),
    actions: button("use", t("workshop.use-edition"), use, { icon: "check", kind: "primary" }),
  };
}

/**
 * Only the game knows what its boards must hold. One that it can't draw must still be removable.
 * @param {Workshop} workshop
 * @param {TriedEdition} board
 */
export function boardPicture({ pictures }, { setup }) {
  try {
    return pictures.preview?.(setup);
  } catch {
    return undefined;
  }
}

/** @param {Verdict} verdict */
function figures(verdict) {
  const { games, players } = verdict;
  const percent = new Intl.NumberFormat(language(), { style: "percent" });
  const endings = Object.entries(verdict.endings).map(([ending, count]) =>
    t(`workshop.ending.${ending}`, { share: percent.format(count / games) }),
  );
  const rounds = { count: verdict.median_rounds, low: verdict.p5_rounds, high: verdict.p95_rounds };
  const asked = verdict.questions_each.toLocaleString(language());
  return html(
    "section",
    {},
    html("h3", {}, t("workshop.tried", { count: games, players })),
    html(
      "ul",
      { class: "ws-figures" },
      figure("clock", t("workshop.minutes", { count: verdict.minutes }), [
        t("workshop.rounds", rounds),
      ]),
      figure("star", t("workshop.endings"), endings),
      figure("speech", t("workshop.asked", { asked }), []),
    ),
  );
}

/**
 * @param {import("../shell/ui/icons.js").IconName} sign
 * @param {string} headline
 * @param {string[]} details
 */
function figure(sign, headline, details) {
  const lines = details.map((detail) => html("p", {}, detail));
  return html("li", {}, icon(sign), html("div", {}, html("strong", {}, headline), lines));
}

/**
 * @param {string} game
 * @param {Verdict} verdict
 */
function findings(game, { findings }) {
  if (!findings.length) return html("p", { class: "ws-fine" }, icon("check"), t("workshop.fine"));
  // A board that an earlier release kept names its findings by a code.
  const items = findings.map(({ code, key = `workshop.finding.${code}`, values }) => {
    const token = values.token ? t(`${game}.token.${values.token}`) : "";
    return html("li", {}, icon("bulb"), t(key, { ...values, token }));
  });
  return html(
    "section",
    { class: "ws-findings" },
    html("h3", {}, t("workshop.findings")),
    html("ul", {}, items),
  );
}
