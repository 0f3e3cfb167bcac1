// The shapes that server/workshop.py sends, and that the device keeps. This file holds types only.

/**
 * @typedef {object} SheetQuestion
 * @property {number} row
 * @property {string} text
 * @property {string[]} choices
 * @property {number} answer
 * @property {boolean} borrowed Whether its wrong choices are other rows' answers.
 */

/** @typedef {{code: string, row?: number | null, values: Record<string, string | number>}} Remark */

/**
 * @typedef {object} Reading There are questions or problems, never both.
 * @property {SheetQuestion[]} questions
 * @property {Remark[]} problems
 * @property {Remark[]} notes
 * @property {string} sheet
 * @property {string[]} sheets
 */

/**
 * @typedef {object} Source Where questions come from, and how to read them.
 * @property {string} name
 * @property {Blob} content
 * @property {boolean} pasted
 * @property {string} [sheet]
 * @property {boolean} [skipFirstRow]
 */

/**
 * @typedef {object} Verdict
 * @property {number} games
 * @property {number} players
 * @property {number} median_rounds
 * @property {number} p5_rounds
 * @property {number} p95_rounds
 * @property {number} minutes
 * @property {number} questions_each
 * @property {Record<string, number>} endings
 * @property {Remark[]} findings
 */

/** @typedef {import("../games/topdog/types.js").Setup & Record<string, any>} Setup */

/**
 * @typedef {object} QuestionSet
 * @property {"questions"} kind
 * @property {string} name
 * @property {SheetQuestion[]} questions
 * @property {string} [board] The key of the board that it was last played on.
 */

/**
 * @typedef {object} TriedEdition
 * @property {"edition"} kind
 * @property {string} name
 * @property {object} edition
 * @property {Setup} setup
 * @property {Verdict} verdict
 */

/** @typedef {QuestionSet | TriedEdition} Kept */

/** @typedef {{title: string, body: Child, actions?: Child}} Page */
/** @typedef {import("../shell/ui/dom.js").Child} Child */

/**
 * What a page of the dialog can ask for.
 * @typedef {object} Workshop
 * @property {string} pasted What is in the box for pasting, kept from page to page.
 * @property {() => void} goHome
 * @property {(source: Source) => Promise<void>} readQuestions
 * @property {(file: File) => Promise<void>} tryEdition
 * @property {(kept: Kept) => void} open
 * @property {(own: import("../shell/types.js").OwnEdition) => void} finish
 */

export {};
