// The server's answers, as the shell reads them. This file holds types only.

/**
 * @typedef {object} TableSeat
 * @property {string | null} name
 * @property {string | null} piece
 * @property {boolean} open
 * @property {string | null} bot
 * @property {boolean} program
 * @property {boolean} pre_reader The player can't read yet.
 * @property {string | null} stand_in
 * @property {boolean} returning
 * @property {boolean} away
 * @property {boolean} host
 * @property {Help} help
 * @property {number | null} help_step Null for help that is none of the game's steps.
 * @property {boolean} help_chosen The host has chosen this help, or none, at this table.
 * @property {number[]} device_seats The seats of the device that holds this one.
 */

/** @typedef {Record<string, any> | null} Help */

/** @typedef {{seat: number, step: number}} EvenUp The help that would make the next game closer. */

/**
 * A new device's request for a person's seat.
 * @typedef {object} Claim
 * @property {number} id
 * @property {number[]} seats
 * @property {boolean} [answerable] In the asker's own: whether anybody who could agree is there.
 */

/**
 * @typedef {object} You
 * @property {number[]} seats
 * @property {boolean} host
 * @property {boolean} manages
 * @property {number | null} manages_in Seconds until this guest takes over from an absent host.
 * @property {number[]} may_replace The seats that this device may give to a bot now.
 * @property {boolean} may_hint
 * @property {boolean} may_retry
 * @property {Claim | null} claim
 * @property {Claim[]} claims
 */

/**
 * @typedef {object} Snapshot
 * @property {number} version
 * @property {number} since The version that `events` start from.
 * @property {number | null} turn
 * @property {string[]} legal
 * @property {any} view
 * @property {import("./types.js").Scene["notes"]} [notes] For the seats of this device that have any.
 * @property {import("./types.js").GameEvent[]} events
 * @property {import("./types.js").Result | null} result
 * @property {import("./types.js").Guidance | null} guidance
 * @property {string} game
 * @property {"lobby" | "playing" | "over"} status
 * @property {{name: string, own: boolean, needs_people: boolean}} edition
 * @property {TableSeat[]} seats
 * @property {Help[]} help_steps In the lobby, what the host can give a seat.
 * @property {EvenUp | null} even_up
 * @property {number | null} time_left Seconds until a time limit calls the last round.
 * @property {number} pace
 * @property {boolean} stalled The person to move is connected, but hasn't moved for minutes.
 * @property {boolean} unattended The host has gone, or everybody is away.
 * @property {boolean} tv_speaks A screen with no seat speaks and plays the sounds for the room.
 * @property {boolean} only_bots
 * @property {boolean} skipping
 * @property {("hints" | "retried")[]} marks Why this is a practice game, if it is.
 * @property {string | null} next The code of the rematch.
 * @property {string | null} class The code of the class that the table belongs to.
 * @property {You} you
 */

/**
 * A table in a few words, for the album.
 * @typedef {object} Entry
 * @property {string} game
 * @property {Snapshot["status"]} status
 * @property {Pick<TableSeat, "name" | "piece" | "bot" | "stand_in">[]} seats
 * @property {number[]} scores
 * @property {number[]} winners
 * @property {string[]} marks
 */

/**
 * @typedef {Pick<Snapshot, "game" | "status" | "only_bots" | "next" | "seats" | "you">
 *   & {entry: Entry | null}} TableSummary It has an entry once the game is over.
 */

/**
 * The server's copy of this browser's album.
 * @typedef {object} AlbumListing
 * @property {string} stamp
 * @property {{code: string, played_at: number, entry: Entry}[]} finished Empty for a known stamp.
 * @property {AlbumListing["finished"]} unfinished
 * @property {boolean} is_whole If not, asking again brings more.
 */

/** @typedef {{tables: Record<string, TableSummary | null | undefined>, album?: AlbumListing}} Remembered */

/**
 * @typedef {object} GameEntry
 * @property {string} name
 * @property {string[]} pieces
 * @property {string[]} phrases
 * @property {string[]} packs
 * @property {boolean} takes_questions Whether a host can bring questions of their own.
 * @property {boolean} has_tutorial
 * @property {{name: string, setup: any}[]} editions Each setup is that of a game for two.
 * @property {Record<string, Record<number, number>>} minutes By edition, and then by each number
 *   of players that it has room for.
 * @property {Record<string, Help[]>} help_steps By edition, from no help to much.
 */

/**
 * @typedef {object} Catalogue
 * @property {GameEntry[]} games
 * @property {string[]} levels
 * @property {string[]} languages
 * @property {string[]} reactions Pictures that the players of any game can send.
 * @property {boolean} far_away Whether this device has come through the tunnel.
 * @property {{min: number, max: number}} players
 * @property {boolean} server False in the app with no server, where no other device can join.
 */

/**
 * @typedef {object} Invitation
 * @property {string | null} link
 * @property {{size: number, path: string} | null} qr
 * @property {string | null} far_link The link through the tunnel, while there is one.
 * @property {boolean} can_let_in
 * @property {string | null} next_address Another address of the server to try, if the link is a guess.
 */

/**
 * @typedef {object} Replay
 * @property {string} game
 * @property {{name: string, piece: string}[]} players
 * @property {any} setup
 * @property {import("./types.js").Frame[]} frames
 * @property {import("./types.js").Result} result
 * @property {import("./types.js").Praise[]} praises
 * @property {import("./types.js").Review[]} reviews By seat.
 */

export {};
