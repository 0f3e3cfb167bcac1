/** The cards. A dossier is 100 by 66 while it is shut, and 100 by 120 when it lies open. */

import { agent } from "./agents.js";
import { GOLD, INK, PAPER, SHADES, STAMP } from "./palette.js";

/** One file for all backs, so that they can't differ. */
export const DOSSIER_FILE = new URL("dossier.svg", import.meta.url).href;
export const DOSSIER = `<image href="${DOSSIER_FILE}" width="100" height="66"/>`;

/**
 * Each colour has an emblem, so that colour alone never tells the sides apart: heart, moon, clover,
 * lightning, crown and key. Each is about 20 wide around the origin.
 * @type {Record<string, string>}
 */
const OUTLINES = {
  red: "M0 9C-14 0-9.5-9-4.5-8.5Q-1.5-8.2 0-5Q1.5-8.2 4.5-8.5C9.5-9 14 0 0 9Z",
  blue: "M1.5-9.5A9.5 9.5 0 1 0 9 3.5A7.8 7.8 0 0 1 1.5-9.5Z",
  green:
    "M-3.4-2.4A4.7 4.7 0 1 1 3.4-2.4A4.7 4.7 0 1 1 1 4L2.8 10H-2.8L-1 4A4.7 4.7 0 1 1-3.4-2.4Z",
  yellow: "M-2-10H6L2-2.5H8L-4 11L-1.5 2H-7Z",
  purple: "M-8 7.5L-10-6L-4.5-1L0-9L4.5-1L10-6L8 7.5Z",
  orange:
    "M-2 0A5.6 5.6 0 1 1 2 0V3H6V5.8H2V7.5H6V10.5H-2ZM0-7.3A2.1 2.1 0 1 0 0-3.1A2.1 2.1 0 1 0 0-7.3Z",
};

/** A shoe's print, toes up, about 26 long.
 * @param {number} x @param {number} y @param {number} angle @param {number} [size] */
export function footprint(x, y, angle, size = 1) {
  return `<path transform="translate(${x} ${y}) rotate(${angle}) scale(${size})"
    d="M-4 3C-8-6-5-14 0-14C5-14 8-6 4 3ZM-4 5.5H4V9a4 4 0 0 1-8 0Z"/>`;
}

/** @param {string} colour */
function agentCard(colour) {
  const { main, light } = SHADES[colour];
  return `<rect width="100" height="120" rx="9" fill="${main}"/>
    <circle cx="50" cy="58" r="43" fill="${light}"/>
    <g transform="translate(-2 7) scale(1.04)">${agent(colour, "square")}</g>
    <rect x="2" y="2" width="96" height="116" rx="7.5" fill="none" stroke="${PAPER}" stroke-width="4"/>
    ${badge(colour, 81, 101, 15)}`;
}

/** @param {string} colour */
function trailCard(colour) {
  const { main, dark } = SHADES[colour];
  return `<rect width="100" height="120" rx="9" fill="${PAPER}"/>
    <rect x="5" y="5" width="90" height="110" rx="5" fill="none" stroke="#dcc79b" stroke-width="1.5" stroke-dasharray="5 4"/>
    <g fill="${main}" stroke="${dark}" stroke-width="1.3" stroke-linejoin="round">
      ${footprint(21, 95, -4, 1.15)}${footprint(43, 79, 12, 1.1)}${footprint(25, 55, 14, 1)}
      ${footprint(48, 45, 36, 0.9)}<g opacity=".55">${footprint(41, 22, 52, 0.75)}</g>
    </g>
    <path d="M66 26C66 13 86 13 86 25C86 34 76 33 76 43M76 53v.1" fill="none" stroke="#8b7f6b" stroke-width="5.5" stroke-linecap="round"/>
    ${badge(colour, 81, 101, 15)}`;
}

/** @param {{ colour: string, kind: string }} face */
export function openCard({ colour, kind }) {
  return kind === "agent" ? agentCard(colour) : trailCard(colour);
}

/** Handcuffs, 60 wide around the origin. @param {string} stroke */
export function handcuffs(stroke) {
  return `<g fill="none" stroke="${stroke}" stroke-linecap="round">
    <circle cx="-16" cy="9" r="11" stroke-width="5"/><circle cx="16" cy="9" r="11" stroke-width="5"/>
    <path d="M-17-5h7M10-5h7" stroke-width="8"/>
    <path d="M-13-9C-10-24 10-24 13-9" stroke-width="4" stroke-dasharray="3 5.5"/></g>`;
}

/** 70 by 90. @param {string} colour */
export function captureCard(colour) {
  const { main, dark } = SHADES[colour];
  return `<rect x="2" y="2" width="66" height="86" rx="8" fill="${main}" stroke="${PAPER}" stroke-width="4"/>
    <path d="M35 14L42 22L53 20L54 31L63 37L58 46L62 56L52 61L50 72L40 70L32 77L26 68L15 68L16 57L7 50L14 42L11 31L22 29L25 19Z" fill="${dark}"/>
    <g transform="translate(35 45) scale(.74)">${handcuffs(PAPER)}</g>`;
}

/** An agent in a round frame, 100 by 100. @param {string} colour @param {import("./moods.js").Mood} [mood] */
export function portrait(colour, mood) {
  const { main, light } = SHADES[colour];
  return `<circle cx="50" cy="50" r="46" fill="${light}" stroke="${main}" stroke-width="6"/>
    <g transform="translate(4 0) scale(.92)">${agent(colour, "round", mood)}</g>
    <path d="M6.8 66a46 46 0 0 0 86.4 0" fill="none" stroke="${main}" stroke-width="6"/>
    ${badge(colour, 81, 81, 19)}`;
}

/**
 * A sticker for a card's back, 40 by 40, which needs no reading: a star on an agent to catch, a
 * stroke through one's own, and footprints on a false trail.
 * @param {import("../types.js").Note} note
 */
export function noteMark({ colour, worth }) {
  const { main, dark } = SHADES[colour];
  const hat = `<path d="M13 19L14.5 12Q15.5 10 18 11Q20 12 22 11Q24.5 10 25.5 12L27 19L31 20Q20 24 9 20ZM12 23.5H28Q28 29 24 29Q21 29 20.6 25.5H19.4Q19 29 16 29Q12 29 12 23.5Z" fill="${main}" stroke="${dark}" stroke-width="1.4" stroke-linejoin="round"/>`;
  const disc = `<circle cx="20" cy="20" r="16" fill="#d9dce6" stroke="#59607a" stroke-width="2"/>`;
  if (worth === "trail") {
    return `${disc}<g fill="#59607a">${footprint(15, 24, -8, 0.62)}${footprint(25, 18, 10, 0.62)}</g>`;
  }
  if (worth === "own") {
    return `${disc}${hat}<path d="M9 31L31 9" stroke="${INK}" stroke-width="3.5" stroke-linecap="round"/>`;
  }
  return `<path d="M20 1L25 7L33.5 6.5L33 15L39 20L33 25L33.5 33.5L25 33L20 39L15 33L6.5 33.5L7 25L1 20L7 15L6.5 6.5L15 7Z" fill="#fff" stroke="#17703f" stroke-width="3" stroke-linejoin="round"/>${hat}`;
}

/** The winner's medal, 60 by 60. */
export const MEDAL = `<path d="M19 34L11 57L21 54L26 60L31 40ZM41 34L49 57L39 54L34 60L29 40Z" fill="${STAMP}"/>
  <circle cx="30" cy="24" r="21" fill="${GOLD}" stroke="#b9821a" stroke-width="3"/>
  <path d="M30 10L34 19.5L44 20.5L36.5 27L39 37L30 31.5L21 37L23.5 27L16 20.5L26 19.5Z" fill="${INK}"/>`;

/** A magnifying glass, 40 by 40. @param {string} stroke */
export function magnifier(stroke) {
  return `<g fill="none" stroke="${stroke}" stroke-linecap="round">
    <circle cx="17.5" cy="17.5" r="8.5" stroke-width="4"/><path d="M24.5 24.5L30 30" stroke-width="5.5"/></g>`;
}

/** The emblem alone, 24 by 24. @param {string} colour */
export function emblem(colour) {
  return `<path d="${OUTLINES[colour]}" transform="translate(12 12)" fill="${SHADES[colour].main}"
    fill-rule="evenodd" stroke="${PAPER}" stroke-linejoin="round"/>`;
}

/**
 * The emblem on a round badge.
 * @param {string} colour @param {number} x @param {number} y @param {number} radius
 */
function badge(colour, x, y, radius) {
  const { main } = SHADES[colour];
  return `<g transform="translate(${x} ${y}) scale(${radius / 15})">
    <circle r="14" fill="${INK}" stroke="${main}" stroke-width="2"/>
    <path d="${OUTLINES[colour]}" fill="${PAPER}" fill-rule="evenodd" transform="scale(.95)"/>
  </g>`;
}
