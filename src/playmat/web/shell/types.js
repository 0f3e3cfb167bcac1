// What the shell and a game's folder promise each other. This file holds types only.

/**
 * @typedef {object} Seat
 * @property {string} name Ready to show: bots are named, and two alike are told apart.
 * @property {string} piece The colour or dog. Every seat has one.
 * @property {string | null} bot The level, if a bot owns the seat.
 * @property {boolean} [program] Somebody's program plays it, and forgets nothing that it has seen.
 * @property {boolean} [preReader] The player can't read yet.
 * @property {boolean} away A person's seat whose device is not connected.
 * @property {boolean} standIn A person's seat that a bot plays for now.
 * @property {Record<string, any> | null} [help] What makes the game easier for this seat.
 */

/** @typedef {{scores: number[], winners: number[], ending: string}} Result */
/** @typedef {{blocked: Record<string, string>, risky: Record<string, string>}} Guidance */

/**
 * An entry of the game's history. The log may leave out details, such as Spion's older spaces.
 * @typedef {{type: string, seat: number | null} & Record<string, any>} GameEvent
 */

/** @typedef {{seat: number, kind: string, turns_passed: number | null} & Record<string, any>} Praise */

/**
 * All that a stage draws.
 * @template [View=any]
 * @typedef {object} Scene
 * @property {number} version Grows with every move, and with the call of the last round. The same
 *   one comes again when only the seats have changed. A draft goes by `decisionOf` in drafts.js.
 * @property {View} view
 * @property {number | null} turn
 * @property {string[]} legal Empty unless this device decides.
 * @property {Guidance} guidance Both parts are empty unless this device decides.
 * @property {Seat[]} seats
 * @property {number[]} here This device's seats, also while a bot stands in, since its player may
 *   still be looking on. A TV has none.
 * @property {Result | null} result In a replay, only the last scene has it.
 * @property {boolean} replay In a replay, the view is face up, and nothing can be played.
 * @property {Record<number, any> | null} [notes] By seat, the secret notes of those in `here`
 *   that have any. A stage must keep them from the others who share the device.
 * @property {Praise[]} [moments] In a replay, the praise or the faults that this scene is about.
 */

/**
 * @typedef {"tap" | "flip" | "slide" | "stamp" | "die" | "hop" | "gain" | "lose" | "right"
 *   | "wrong" | "bark" | "turn" | "win"} Sound
 */

/**
 * @typedef {object} SpeechPart
 * @property {string} text
 * @property {string} [language] A BCP 47 tag, if it isn't the page's language.
 * @property {string} [lights] The `data-key` or `data-item` of what has `data-speaking` meanwhile.
 * @property {boolean} [secret] It is left out, unless the player has only bots for company.
 */

/** @typedef {string | (string | SpeechPart)[]} Speech */

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} [text]
 * @property {string} yes The label of the button that goes ahead.
 * @property {string} [no] "Cancel", unless given.
 * @property {Element} [picture] What would happen.
 * @property {Element} [sign] The picture on the button that goes ahead.
 * @property {string} [spokenYes] What the voice says of that button, if not its colour and label.
 */

/**
 * What the shell lends to a stage.
 * @template [Setup=any]
 * @typedef {object} Table
 * @property {Setup} setup What is public and fixed for the whole game.
 * @property {(moves: string[]) => Promise<boolean>} send Sends drafts and at most one other move,
 *   under the version last shown. Their outcome arrives through `animate` and `show`. False if
 *   they were refused, which the shell has explained, or if others are still on their way.
 * @property {(drafts: string[]) => Promise<Scene | null>} preview The scene after these drafts, for
 *   the stage to draw itself. Null if they were refused or the game has moved on. Until then, the
 *   shell holds taps back.
 * @property {(lines: string[]) => void} keepDraft Hands over the draft, at every change of it.
 * @property {() => string[]} keptDraft The draft that was handed over for the decision now shown,
 *   also by an earlier stage. A new stage previews it again.
 * @property {(question: Question) => Promise<boolean>} confirm Asks before a risky move.
 * @property {(text: string, picture?: Element, speech?: Speech) => void} explain Tells what a tapped thing does, or
 *   why it can't be done, in a bubble that blocks nothing.
 * @property {(text: string, speech?: Speech) => void} prompt Hands over what to do, at every `show`.
 *   When it changes, screen readers hear the text, and the voice says the speech, or else the text.
 * @property {(speech: Speech, seats?: number[]) => void} tell Says what has happened, to those among
 *   `seats` who can't read. It replaces older news that is waiting. A TV may say it, so use names.
 * @property {(speech: Speech) => void} say Speaks at once and in any case, because a tap asked.
 * @property {() => boolean} isTv Whether this screen only shows a live game, and has no seat.
 * @property {(text: string) => void} announce For screen readers only. Events need none: the shell
 *   announces what `describe` says.
 * @property {(sound: Sound) => void} sound The shell decides whether this device plays it.
 */

/**
 * A mounted game. For each change the shell awaits `animate` for every event, then calls `show`.
 * It may skip events to catch up, so `show` must draw any scene after any other. The first call
 * is always `show`. A change of language or a rematch mounts a new stage.
 *
 * Give each control a `data-key` that names it across scenes ("roll", "space-c3"), and mark one
 * that can't be used with `aria-disabled`, so that it can still say why. A tap during an animation
 * ends the animation, and is passed on to the control with that key in the newest scene, unless
 * that asks another player. Lost focus returns to the same key, or else to the control with
 * `data-primary`. Within `data-single-taps`, a control ignores a second tap that follows at once.
 *
 * @template [View=any]
 * @typedef {object} Stage
 * @property {(scene: Scene<View>) => void} show
 * @property {(event: GameEvent, next: Scene<View>) => Promise<void>} animate Waits only through
 *   motion.js. `next` is the scene after the whole change.
 * @property {(event: GameEvent, next: Scene<View>) => void} [notice] Hears of each event first,
 *   also of one whose animation is skipped.
 * @property {() => void} destroy
 */

/**
 * The exports of games/NAME/index.js. The shell loads games/NAME/style.css before it mounts.
 * @typedef {object} GameModule
 * @property {(stage: HTMLElement, table: Table) => Stage} mount
 * @property {(event: GameEvent, seats: Seat[], setup?: any) => string | null} describe The log's
 *   sentence. That of `end` stays in the log: the stage tells the result itself, through `prompt`.
 * @property {(events: GameEvent[], seats: Seat[], setup?: any) => string[]} retell Several events
 *   in fewer sentences, for the log and the replay.
 * @property {() => Promise<(event: GameEvent) => Element[]>} [loadLogPictures] Gives what draws
 *   the pictures that an event's sentence speaks of.
 * @property {(praise: Praise, seats: Seat[], setup?: any) => string} praise The replay's sentence.
 * @property {(setup: any) => HTMLElement | Promise<HTMLElement>} rules The body of the rules
 *   dialog, with headings from h3 down. `setup` is null before play begins.
 * @property {(setup: any) => SVGElement} [preview] A still picture of an edition's board.
 * @property {(name: string) => SVGElement} [picture] One of the game's things, for the workshop.
 */

/**
 * The table between two turns of a finished game, after `at` lines of its record.
 * @typedef {{at: number, turns_passed: number, view: any, events: GameEvent[]}} Frame
 */

/** @typedef {{kind: string} & Record<string, any>} Finding */
/** @typedef {{lines: string[], take_back?: string[], reason: string} & Record<string, any>} Hint */

/**
 * A fault or a thing done well, as in docs/bots.md. If it is about one decision, it also has the
 * face-up `view` there, and the number of the `frame` before its turn.
 * @typedef {Finding} Moment
 */

/**
 * @typedef {object} Review
 * @property {boolean} gentle The player had help.
 * @property {Moment[]} faults
 * @property {{kind: string, count: number}[]} habits
 * @property {number} lost The cost of all faults, shown or not.
 * @property {number | null} luck The turns that the dice saved.
 */

/**
 * The exports of games/NAME/review.js, which is loaded with games/NAME/texts/review.
 * @typedef {object} ReviewModule
 * @property {(finding: Finding, seats: Seat[], setup: any) => string} finding
 * @property {(kind: string) => string} remedy How to avoid that kind of fault.
 * @property {(lines: string[], seats: Seat[], setup: any, fault?: string) => string} move As it
 *   follows "you could".
 * @property {(lines: string[], takeBack?: string[]) => string[]} controlsOf The keys or lines of the
 *   controls that a move uses, after these lines of the draft are taken back.
 * @property {(hint: Hint, seats: Seat[], setup: any) => string} hint
 * @property {(count: number, number: string) => string} amount A cost, in the game's unit.
 * @property {() => string} againLabel For playing again from the start.
 * @property {(view: any, seat: number) => any} [asSeen] A face-up view, without
 *   what that seat hadn't seen by then. A game with no secrets has none.
 */

/**
 * The exports of games/NAME/cover.js, which the start page loads. The pictures must look right
 * without the game's style sheet, and many times on one page.
 * @typedef {object} CoverModule
 * @property {() => Promise<void>} [load] Fetches what the pictures need. The shell awaits it
 *   before it draws any.
 * @property {boolean} [isWonOnPoints] Whether the highest score always wins, so that a best score
 *   means something.
 * @property {() => SVGElement} cover The lid of the box, 4 wide by 3 high, with its title.
 * @property {(name: string) => SVGElement} piece A square picture of a colour or a dog.
 * @property {(name: string) => SVGElement} [phrase] A square picture of a set phrase, for those
 *   who can't read yet. A game with phrases has it.
 */

export {};
