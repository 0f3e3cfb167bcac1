// A stage for testing the shell alone: a button for each legal move, and a note of every call.

import { fill, html } from "../../shell/ui/dom.js";
import { pause } from "../../shell/ui/motion.js";

const probe = (window.probe = { calls: [], table: null, scene: null, animationTime: 0 });

export function mount(stage, table) {
  probe.table = table;
  const button = (line) =>
    html(
      "button",
      {
        class: "button",
        "data-key": line,
        "data-primary": line === "done",
        onclick: () => table.send([line]),
      },
      line,
    );
  return {
    show(scene) {
      probe.scene = scene;
      probe.calls.push(`show ${scene.version}`);
      fill(stage, scene.legal.slice(0, 6).map(button));
      table.prompt(scene.legal.length > 0 ? `Choose, ${scene.seats[scene.turn].name}.` : "Wait.");
    },
    async animate(event) {
      probe.calls.push(`animate ${event.type}`);
      await pause(probe.animationTime);
    },
    destroy: () => probe.calls.push("destroy"),
  };
}

export function describe(event, seats) {
  return event.seat === null
    ? null
    : `${seats[event.seat].name} ${event.type} ${event.space ?? "-"}.`;
}

export const retell = (events, seats) => events.flatMap((event) => describe(event, seats) ?? []);
export const praise = (said, seats) => `${seats[said.seat].name} ${said.kind}`;
export const rules = (setup) => html("p", {}, setup ? "With a setup." : "Without a setup.");
