// What lies under the replay's board: a caption with the timeline, or else with one fault.

import { piecePicture } from "../shell/catalogue.js";
import { html } from "../shell/ui/dom.js";
import { icon } from "../shell/ui/icons.js";
import { t } from "../shell/ui/texts.js";
import { button, valueOf } from "../shell/ui/widgets.js";
import { faultsOf } from "./faults.js";
import { mayRetry, openReview, retry } from "./review.js";

/** @import { Fault } from "./faults.js" */
/** @import { Viewer } from "./viewer.js" */

/** @param {Viewer} viewer */
export function controls(viewer) {
  const { story, fault } = viewer;
  const words = fault ? faultCaption(viewer, fault) : turnCaption(viewer);
  const caption = html("p", { class: "caption", tabindex: 0, translate: "no" }, words);
  return [
    html("div", { class: "caption-row" }, caption, story.review.asSeen && asSeenSwitch(viewer)),
    fault ? faultButtons(viewer, fault) : timeline(viewer),
  ];
}

/** @param {Viewer} viewer */
function asSeenSwitch(viewer) {
  const attributes = {
    class: "as-seen",
    role: "switch",
    "aria-checked": viewer.isAsSeen,
    "data-key": "as-seen",
    onclick: () => viewer.toggleAsSeen(),
  };
  const { name } = viewer.story.seats[viewer.player];
  return html("button", attributes, t("review.as-seen", { name }));
}

/** @param {Viewer} viewer */
function turnCaption({ story, frame, praises }) {
  const { module, frames, seats, setup } = story;
  return [
    ...praises.map((praise) => html("strong", {}, `${module.praise(praise, seats, setup)} `)),
    module.retell(frames[frame].events, seats, setup).join(" ") || t("replay.beginning"),
  ];
}

/** @param {Viewer} viewer */
function timeline(viewer) {
  const { story, frame, last, playback } = viewer;
  const place = t(frame === 0 ? "replay.start" : "replay.turn", { number: frame, last });
  const slider = html("input", {
    type: "range",
    min: 0,
    max: last,
    value: frame,
    "aria-label": t("replay.timeline"),
    "aria-valuetext": place,
    "data-key": "timeline",
    oninput: (/** @type {Event} */ event) => viewer.slideTo(Number(valueOf(event))),
  });
  const praised = new Set(story.praises.flatMap((praise) => praise.frame ?? []));
  const stars = [...praised].map((at) =>
    html("span", { class: "mark", style: { "--at": at / last } }, icon("star")),
  );
  const state = playback ? "pause" : "play";
  const play = {
    class: "button primary",
    "data-key": "play",
    "aria-label": t(`replay.${state}`),
    onclick: () => (playback ? viewer.stop() : viewer.play()),
  };
  return html(
    "div",
    { class: "timeline" },
    html("div", { class: "track" }, stars, slider),
    html("span", { class: "count", "aria-hidden": true }, place),
    html(
      "div",
      { class: "buttons" },
      stepButton("step-back", icon("back"), frame === 0, () => viewer.slideTo(frame - 1)),
      html("button", play, icon(state)),
      stepButton("step-on", icon("next"), frame === last, () => viewer.stepOn()),
    ),
  );
}

/**
 * @param {string} key
 * @param {Element} picture
 * @param {boolean} isAtEnd
 * @param {() => void} onclick
 */
function stepButton(key, picture, isAtEnd, onclick) {
  const state = { "aria-label": t(`replay.${key}`), "aria-disabled": isAtEnd };
  return html("button", { class: "button", "data-key": key, ...state, onclick }, picture);
}

/**
 * @param {Viewer} viewer
 * @param {Fault} fault
 */
function faultCaption({ story, player }, { heading, text, more, better }) {
  const { name, piece } = story.seats[player];
  return html(
    "span",
    { class: "fault-caption" },
    html("small", {}, piecePicture(story.game, piece), html("bdi", {}, name), ` · ${heading}`),
    html("span", {}, `${text} ${more} `),
    html("strong", {}, better),
  );
}

/**
 * @param {Viewer} viewer
 * @param {Fault} fault
 */
function faultButtons(viewer, { moment }) {
  const { story, player } = viewer;
  const faults = faultsOf(story, player);
  const next = faults[faults.findIndex((fault) => fault.moment === moment) + 1];
  const tryAgain = () => retry(story, player, moment.at);

  function goOn() {
    if (next) return viewer.showFault(next);
    viewer.showTimeline();
    openReview(viewer);
  }

  const label = t(next ? "review.next" : "review.finish");
  return html(
    "div",
    { class: "buttons fault-buttons" },
    mayRetry(story, player) && button("retry", t("review.retry"), tryAgain, { icon: "again" }),
    button("next-fault", label, goOn, { icon: next ? "next" : "check", kind: "primary" }),
  );
}
