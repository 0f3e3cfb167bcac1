// The shapes that the server's workshop calls send, and that the device keeps. Types only.

/**
 * @typedef {object} Question
 * @property {string} text
 * @property {string[]} choices
 * @property {number} answer
 * @property {boolean} [borrowed] Whether its wrong choices are other rows' answers.
 * @property {boolean} [easy]
 */

/** @typedef {{text?: string, choices?: string}} Languages */
/** @typedef {{code: string, row?: number | null, values: Record<string, string | number>}} Message */
/** @typedef {{letter: string, role: string, cells: string[]}} Column */
/** @typedef {{rows: number[], columns: Column[], heading: boolean | null}} Grid */

/**
 * @typedef {object} Reading There are questions or problems, never both.
 * @property {Question[]} questions
 * @property {Message[]} problems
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
 * @property {boolean} pasted
 * @property {Options} options
 * @property {Draft} draft
 * @property {Languages} [named] The languages that the last reading found.
 */

/**
 * @typedef {object} Entry A question in the editor.
 * @property {string} text
 * @property {string} answer
 * @property {string[]} wrong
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
 * @property {string} [former] The name of the kept set that it changes.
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
 * @property {Message[]} findings
 */

/**
 * @typedef {object} QuestionSet
 * @property {"questions"} kind
 * @property {string} name
 * @property {Question[]} questions
 * @property {Languages} [languages]
 * @property {string} [board] The board to start on. Sets from the first release have one.
 */

/**
 * @typedef {object} TriedEdition
 * @property {"edition"} kind
 * @property {string} name
 * @property {object} edition
 * @property {Record<string, any>} setup
 * @property {Verdict} verdict
 */

/** @typedef {QuestionSet | TriedEdition} Kept */

/** @typedef {{title: string, body: Child, actions?: Child}} Page */
/** @typedef {import("../shell/ui/dom.js").Child} Child */

/**
 * What a page of the dialog can ask for.
 * @typedef {object} Workshop
 * @property {string} game
 * @property {import("../shell/types.js").GameModule} pictures
 * @property {string} pasted What is in the box for pasting. The device keeps it until it is used.
 * @property {() => void} goHome
 * @property {(source: Source) => Promise<void>} readQuestions
 * @property {(file: File) => Promise<void>} tryEdition
 * @property {(draft: Draft) => void} edit
 * @property {(draft: Draft) => void} save
 * @property {(edition: TriedEdition) => void} showEdition
 * @property {(item: Kept, former?: string) => boolean} finish Closes the dialog with this choice,
 *   and says whether the device had room to keep it in the place of the one named `former`.
 */

export {};
