// What the page counts on in each value that it remembers. A value may come from a backup, a server
// or another release, so what doesn't fit is left out, and the rest still works. Further keys stay.

import { catalogue, entryOf } from "../catalogue.js";

/** @typedef {(value: any) => boolean} Test */
/** @typedef {(value: any, key: string) => any} Shape It gives what fits, or undefined. */

const SLOWEST_PACE = 10;

/** @type {Test} */
const isText = (value) => typeof value === "string";
/** @type {Test} */
const isFlag = (value) => typeof value === "boolean";
/** @type {Test} */
const isCount = (value) => Number.isInteger(value) && value >= 0;
/** @type {Test} */
const isTime = (value) => typeof value === "number" && !Number.isNaN(new Date(value).getTime());
/** @type {Test} A code, a token or an id goes into addresses and headers. */
const isWord = (value) => isText(value) && /^[\w.-]+$/.test(value);
/** @type {Test} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(test: Test) => Test} */
const optional = (test) => (value) => value === undefined || value === null || test(value);
/** @type {(test: Test) => Test} */
const listOf = (test) => (value) => Array.isArray(value) && value.every(test);
/** @type {(tests: Record<string, Test>) => Test} */
const having = (tests) => (value) =>
  isObject(value) && Object.entries(tests).every(([key, test]) => test(value[key]));
/** @type {(game: string) => Test} */
const pieceOf = (game) => optional((piece) => entryOf(game)?.pieces.includes(piece));

/** @type {(test: Test) => Shape} */
const whole = (test) => (value) => (test(value) ? value : undefined);
/** @type {(test: Test) => Shape} */
const someItems = (test) => (value) => (Array.isArray(value) ? value.filter(test) : undefined);

const isPlace = having({ token: isWord, visited: isTime });

/** @type {Test} */
function isPastGame(past) {
  const isSeat = having({
    name: optional(isText),
    bot: optional(isText),
    piece: pieceOf(past?.game),
  });
  return having({
    code: isWord,
    time: isTime,
    token: optional(isWord),
    game: (game) => Boolean(entryOf(game)),
    seats: listOf(isSeat),
    scores: listOf(Number.isFinite),
    winners: listOf((seat) => isCount(seat) && seat < past.seats.length),
    marks: listOf(isText),
  })(past);
}

const isLanguages = having({ text: optional(isText), choices: optional(isText) });
/** @type {Test} */
const isQuestion = (question) =>
  having({ text: isText, choices: listOf(isText), answer: isCount })(question) &&
  question.answer < question.choices.length;
const isSet = having({
  kind: (kind) => kind === "questions",
  questions: listOf(isQuestion),
  languages: optional(isLanguages),
});
const isBoard = having({
  kind: (kind) => kind === "edition",
  edition: isObject,
  setup: having({ path: listOf(isText), paw: isObject }),
  verdict: having({ endings: isObject, findings: listOf(isObject) }),
});
/** @type {Test} */
const isKept = (kept) =>
  having({ id: optional(isWord), name: isText })(kept) && (isSet(kept) || isBoard(kept));
const isDraft = having({
  id: isWord,
  name: isText,
  languages: isLanguages,
  entries: listOf(having({ text: isText, answer: isText, wrong: listOf(isText) })),
});

/** @type {[RegExp, Shape][]} */
const SHAPES = [
  // A slash would lead to the values of another Playmat, in a folder below this one.
  [/\//, () => undefined],
  [/^tables$/, (places) => someByCode(places, isPlace)],
  [/^album$/, fittingAlbum],
  [/^classes$/, someItems(having({ code: isWord, token: isWord }))],
  [/^retry-keys$/, someItems(having({ code: isWord, key: isWord }))],
  [/^workshop\.kept$/, someItems(isKept)],
  [/^workshop\.drafts$/, someItems(isDraft)],
  [/^workshop\.removed$/, someItems(isWord)],
  [/^workshop\.reading$/, whole(having({ file: isText, options: isObject }))],
  [/^lineup\./, fittingLineup],
  [/^help\.\w+$/, someItems((pair) => Array.isArray(pair) && isText(pair[0]) && isCount(pair[1]))],
  [/^packs\.\w+$/, someItems(listOf(isText))],
  [/^pre-readers$/, someItems(isText)],
  [/^options\./, whole(isObject)],
  [/^pace$/, whole((pace) => Number.isFinite(pace) && pace >= 0 && pace <= SLOWEST_PACE)],
  [/^sound$/, whole(optional((sound) => ["all", "turn", "off"].includes(sound)))],
  [/^key$/, whole(isWord)],
  [/^hosted$/, someItems(isWord)],
  [/^voice$/, whole(isFlag)],
  [/^(name|language|workshop\.pasted)$|^(piece|way|edition|questions)\./, whole(isText)],
];

/**
 * Gives a value without its damaged parts, or undefined if none of it can be used.
 * @param {string} key
 * @param {unknown} value
 */
export function fitting(key, value) {
  const [, shape] = SHAPES.find(([keys]) => keys.test(key)) ?? [];
  return shape ? shape(value, key) : value;
}

/**
 * @param {any} value
 * @param {Test} test
 */
function someByCode(value, test) {
  if (!isObject(value)) return undefined;
  const entries = Object.entries(value).filter(([code, item]) => isWord(code) && test(item));
  return Object.fromEntries(entries);
}

/** @type {Shape} */
function fittingAlbum(album) {
  const games = someByCode(album?.games, isPastGame);
  if (!games) return undefined;
  // Without its stamp, an album gets the server's copy of the games that it has lost.
  const isWhole = Object.keys(games).length === Object.keys(album.games).length;
  const stamp = isWhole && isText(album.stamp) ? album.stamp : "";
  return { ...album, stamp, games, removed: someItems(isWord)(album.removed, "") };
}

/** @type {Shape} */
function fittingLineup(players, key) {
  const isPlayer = having({
    kind: (kind) => ["person", "phone", "bot"].includes(kind),
    name: isText,
    piece: pieceOf(key.split(".")[1]),
    level: (level) => catalogue.levels.includes(level),
  });
  return listOf(isPlayer)(players) ? players : undefined;
}
