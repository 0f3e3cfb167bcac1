// The shapes that the server's workshop calls send, and that the device keeps. Types only.

/**
 * @typedef {object} Question
 * @property {string} text
 * @property {string[]} choices
 * @property {number} answer
 * @property {boolean} [borrowed] Whether its wrong choices are other rows' answers.
 * @property {boolean} [ordered] Whether a choice names others by their letters.
 * @property {string} [also] Further right answers, which it never borrows.
 * @property {boolean} [easy]
 */

/** @typedef {{text?: string, choices?: string}} Languages */
/** @typedef {{key: string, values: Record<string, string | number>, place?: string, row?: number | null}} Message */
/** @typedef {{letter: string, role: string, cells: string[]}} Column */
/** @typedef {{rows: number[], columns: Column[], heading: boolean | null}} Grid */

/**
 * @typedef {object} Reading There are questions or problems, never both.
 * @property {Question[]} questions
 * @property {Message[]} problems
 * @property {Message[]} left_out The questions that won't be asked.
 * @property {Message[]} notes
 * @property {string} sheet
 * @property {string[]} sheets
 * @property {Grid | null} grid
 * @property {string | null} key How the answer column names the right choice.
 * @property {string | null} code_page
 * @property {Languages} languages Those that the headings name.
 */

/**
 * @typedef {object} Options What the teacher has said about a file.
 * @property {string} [sheet]
 * @property {boolean} [heading]
 * @property {Record<string, string>} [columns]
 * @property {string} [key]
 * @property {string} [separator]
 * @property {string} [encoding]
 * @property {Languages} [voices]
 */

/**
 * @typedef {object} Source Where questions come from, how to read them, and where they go.
 * @property {Blob} content
 * @property {string} [pasted] The text, if it came from the box for pasting.
 * @property {string} [file] What the file is known again by. It is set once the file has been read.
 * @property {Options} options
 * @property {Draft} draft
 * @property {Languages} [named] The languages that the last reading found.
 */

/**
 * @typedef {object} Entry A question in the editor.
 * @property {string} text
 * @property {string} answer
 * @property {string[]} wrong
 * @property {number} [place] The answer's place among the choices, if their order matters.
 * @property {string} [also]
 * @property {boolean} borrowed
 * @property {boolean} easy
 * @property {boolean} [removed]
 */

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} name
 * @property {Languages} languages
 * @property {Entry[]} entries
 * @property {boolean} [edited] Whether its questions were changed since their file was read.
 * @property {string} [former] The id of the kept set that it changes.
 * @property {string} [board]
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
 * @property {(Message & {code?: string})[]} findings
 */

/**
 * @typedef {object} QuestionSet
 * @property {string} id
 * @property {"questions"} kind
 * @property {string} name
 * @property {Question[]} questions
 * @property {Languages} [languages]
 * @property {string} [board] The board to start on. Sets from the first release have one.
 */

/**
 * @typedef {object} TriedEdition
 * @property {string} id
 * @property {"edition"} kind
 * @property {string} name
 * @property {object} edition
 * @property {Record<string, any>} setup
 * @property {Verdict} verdict
 */

/** @typedef {QuestionSet | TriedEdition} Kept */

/**
 * @typedef {object} Editor The state of the editor's page.
 * @property {Workshop} workshop
 * @property {Draft} draft
 * @property {Set<Entry>} shown The entries that have a card.
 * @property {Map<Entry, string[]>} problems
 * @property {string} [complaint] A problem of the whole set.
 * @property {boolean} [isChecking]
 * @property {string} [formerAnswer] The answer that is being corrected, as it was.
 * @property {() => Child} [notes] They tell how its file was read.
 * @property {() => void} [onUsed]
 */

/**
 * @typedef {object} Page
 * @property {string} title
 * @property {Child} body
 * @property {Child} [actions]
 * @property {boolean} [isHome] Every other page gets a way back.
 * @property {() => unknown} [insteadOfClosing]
 */

/** @typedef {import("../shell/ui/dom.js").Child} Child */
/** @typedef {import("./index.js").Workshop} Workshop */

export {};
