// A guest's form: a name, a free piece, and in.

import { packButton } from "../../setup/packs.js";
import { entryOf, pieceName } from "../../shell/catalogue.js";
import { remember } from "../../shell/device/storage.js";
import {
  isPreReader,
  picturePack,
  rememberPack,
  rememberPreReader,
  usualPack,
} from "../../shell/help/memory.js";
import { noVoiceHint, preReaderSwitch } from "../../shell/help/control.js";
import { html } from "../../shell/ui/dom.js";
import { t } from "../../shell/ui/texts.js";
import {
  action,
  button,
  nameField,
  nameProblem,
  pieceLabel,
  tiles,
  valueOf,
} from "../../shell/ui/widgets.js";
import { packsForGuests } from "./seat-help.js";

/** @import { LobbyState } from "./lobby.js" */

/**
 * @param {LobbyState} state
 * @param {(changes: Partial<LobbyState>) => void} change
 */
export function joinForm(state, change) {
  const { session, problem, joinedAs } = state;
  const { game, seats } = session.snapshot;
  const { pieces } = entryOf(game);
  // The form stays until the seat's own snapshot comes, and the guest's piece must not jump.
  const isFree = (/** @type {string} */ one) =>
    one === joinedAs || !seats.some((seat) => seat.piece === one);
  const free = pieces.filter(isFree);
  const piece = free.includes(state.piece) ? state.piece : free[0];
  const placeholder = pieceName(game, piece);
  const guest = state.name.trim() || placeholder;
  const packs = packsForGuests(session.snapshot);
  const { preReader = isPreReader(guest) } = state;
  const usual = usualPack(game, guest) ?? (preReader ? picturePack(game) : null);
  const { pack = packs.length > 0 ? usual : null } = state;

  async function join() {
    if (state.pack !== undefined) rememberPack(game, guest, pack);
    rememberPreReader(guest, preReader);
    await session.join({ name: guest, piece, pack, pre_reader: preReader });
    remember(`piece.${game}`, piece);
    change({ piece, joinedAs: piece });
  }

  const name = nameField({
    id: "guest-name",
    "data-key": "name",
    value: state.name,
    placeholder,
    enterkeyhint: "go",
    oninput: (/** @type {Event} */ event) => {
      // A change of language opens the lobby anew.
      remember("name", valueOf(event).trim());
      change({ name: valueOf(event) });
    },
  });
  return html(
    "form",
    { class: "join", onsubmit: action(join, (problem) => change({ problem })) },
    html("h2", {}, t("join.title")),
    html(
      "div",
      { class: "join-name" },
      html("label", { for: name.id }, t("join.name"), name),
      packs.length > 0 &&
        packButton({ key: "pack", name: guest, pack, packs, onChoose: (pack) => change({ pack }) }),
    ),
    html("p", { class: "problem", "aria-live": "polite" }, nameProblem(state.name)),
    preReaderSwitch("pre-reader", {
      name: guest,
      on: preReader,
      onChange: (on) => change({ preReader: on }),
    }),
    preReader && noVoiceHint(),
    tiles({
      name: "piece",
      legend: t("setup.pick"),
      options: pieces.map((value) => ({
        value,
        label: pieceLabel(game, value),
        disabled: !isFree(value),
      })),
      chosen: piece,
      onChoose: (chosen) => change({ piece: chosen }),
    }),
    html("p", { class: "problem", role: "alert" }, problem),
    html(
      "div",
      { class: "buttons" },
      button("watch", t("join.watch"), () => change({ onlyWatches: true })),
      html("button", { class: "button primary", type: "submit", "data-key": "join" }, t("join.go")),
    ),
  );
}
