// What the server says about a class, and about answers to questions. Types only.

/** @typedef {{id: number, name: string, help: number, pack: string | null}} Pupil `help` is a place in `help_steps`. */
/** @typedef {{id: number, away: boolean, group: number | null, pupils: Pupil[]}} Device */
/** @typedef {{group: number, devices: number[], bot: boolean}} Group Who sits together next. */

/**
 * @typedef {object} Claim A new device's request to join, with the name of a pupil who is away.
 * @property {number} id
 * @property {{name: string, pupils: number[]}[]} names Each with the pupils who it may be.
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} piece
 * @property {number | null} pupil Null for a bot.
 * @property {boolean} away
 * @property {boolean} stand_in
 */

/**
 * @typedef {object} Table
 * @property {number} group The number that people call it by.
 * @property {string} code
 * @property {"playing" | "over"} status
 * @property {number} round
 * @property {number} progress From 0 to 1.
 * @property {number} answered
 * @property {boolean} last_round
 * @property {number | null} turn
 * @property {boolean} stuck
 * @property {Seat[]} seats
 */

/**
 * @typedef {object} Basics
 * @property {string} code
 * @property {string} game
 * @property {string} name
 * @property {"lobby" | "playing" | "over"} status
 * @property {boolean} open Whether it takes pupils.
 */

/**
 * @typedef {object} ForTeacher
 * @property {"teacher"} role
 * @property {number} table_size
 * @property {import("../shell/protocol.js").Help[]} help_steps
 * @property {boolean} last_round
 * @property {number | null} seconds_left
 * @property {Device[]} devices
 * @property {Group[]} groups
 * @property {Table[]} tables
 * @property {Claim[]} claims
 */

/** @typedef {Basics & ForTeacher} TeacherView */
/** @typedef {Basics & {role: "visitor" | "claimant"}} Guest */
/**
 * @typedef {Basics & {role: "pupil", names: string[], group: number | null,
 *   table: string | null}} PupilView
 */
/** @typedef {TeacherView | Guest | PupilView} View */

/** @typedef {{role: View["role"], name: string, pupils: number, opened_at: number}} Summary */

/**
 * @typedef {object} ReportedQuestion
 * @property {string} text
 * @property {string} answer
 * @property {string | null} picture
 * @property {string | null} answer_picture
 * @property {number} asked
 * @property {number} missed
 * @property {{given: string, count: number, picture: string | null}[]} wrong A spoken answer is given as "".
 * @property {number} retried How many pupils met it again after missing it.
 * @property {number} learned How many of those were then right.
 */

/** @typedef {{given: string, right: boolean}} Try */

/**
 * @typedef {object} ReportedPupil
 * @property {string} name
 * @property {number} asked
 * @property {number} right
 * @property {{question: number, tries: Try[], next_time: boolean | null}[]} answers
 */

/**
 * @typedef {object} Report
 * @property {string} name
 * @property {boolean} finished
 * @property {number} hardest How many questions a game with the hardest would have.
 * @property {number} lost_tables
 * @property {ReportedQuestion[]} questions Those that were asked, the hardest first.
 * @property {ReportedPupil[]} pupils
 */

/**
 * @typedef {object} MissedQuestion
 * @property {string} text
 * @property {string} answer
 * @property {string | null} picture
 * @property {string | null} answer_picture
 * @property {boolean} learned
 * @property {{text?: string, choices?: string} | null} languages
 * @property {Record<string, {text: string, answer: string}>} translations
 */

/** @typedef {{seat: number | null, name: string, asked: number, missed: MissedQuestion[]}} Missed */

export {};
