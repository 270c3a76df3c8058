// Plays back a roll that the table has already stored, and holds the rest of the page until its verdict.
// The templates give the order: see "Reveal a roll" in docs/adding-a-game.md.
import { topDialog } from "./alerts.js";
import { showChanges } from "./changes.js";
import { parse, patch } from "./patch.js";
import { clack } from "./sound.js";

const OPENING_MS = 400;
const LONGEST_BEAT_MS = 450;
const ALL_BEATS_MS = 2900;
const CLOSING_MS = 500;

const wantsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;
const beatOf = (element) => Number(element.dataset.beat);
const throwsOf = (card) => Number(card.dataset.throws);
const cardOf = (roll, within) => within.querySelector(`[data-roll~="${CSS.escape(roll)}"]`);

const playing = new Set();
let timers = [];
let held = {};
let draw;

// Returns what takes each update. One that is `late` brings a page up to date, and plays nothing.
export function revealing(redraw) {
  draw = redraw;
  return (regions, late) => {
    Object.assign(held, regions);
    if (late || !mayPlay()) return finish(late);
    for (const fresh of parse(regions.stage).querySelectorAll("[data-throws]")) {
      const card = cardOf(fresh.dataset.roll, document);
      if (!card || throwsOf(fresh) === throwsOf(card)) continue;
      // The roll on this card was undone, or thrown again.
      if (playing.has(card)) return finish();
      if (throwsOf(fresh) > throwsOf(card) && fresh.querySelector("[data-beat]")) play(card, fresh);
    }
    if (!playing.size) finish();
  };
}

function mayPlay() {
  if (document.hidden || !wantsMotion() || document.querySelector("[data-by-post]")) return false;
  return !("alerts" in held ? parse(held.alerts) : document).querySelector("[data-stop]");
}

function play(card, fresh) {
  for (const part of fresh.querySelectorAll("[data-held]")) {
    const before = card.querySelector(`[data-held="${part.dataset.held}"]`);
    if (before) part.replaceWith(before.cloneNode(true));
  }
  // The eye and the focus are drawn to the result when it is drawn for good.
  for (const moment of fresh.querySelectorAll("[data-moment]")) delete moment.dataset.moment;
  patch(card, fresh.innerHTML);
  Object.assign(card.dataset, fresh.dataset);
  card.classList.add("revealing");
  card.toggleAttribute("inert", true);
  playing.add(card);
  // The stage fits the card while all of it shows.
  document.dispatchEvent(new Event("redrawn"));

  const parts = [...card.querySelectorAll("[data-beat]")];
  for (const part of parts) part.classList.add("unrevealed");
  const beats = new Set(parts.map(beatOf));
  const last = Math.max(...beats);
  const timeOf = (beat) => OPENING_MS + beat * Math.min(LONGEST_BEAT_MS, ALL_BEATS_MS / last);
  for (const beat of beats) timers.push(setTimeout(show, timeOf(beat), parts.filter((part) => beatOf(part) === beat)));
  timers.push(setTimeout(end, timeOf(last) + CLOSING_MS, card));
}

function show(parts) {
  for (const part of parts) part.classList.remove("unrevealed");
  land(parts.filter((part) => part.matches(".die")));
}

function end(card) {
  playing.delete(card);
  if (!playing.size) finish();
}

// Drawing what was held also takes off all that `play` put on the cards.
function finish(late = false) {
  timers.forEach(clearTimeout);
  playing.clear();
  const regions = held;
  [timers, held] = [[], {}];
  draw(regions);
  showChanges(late);
}

export function land(dice) {
  if (dice.length && !document.hidden) clack();
  if (!wantsMotion()) return;
  const fall = { transform: ["translateY(-0.6rem) rotate(-140deg) scale(1.25)", "none"] };
  dice.forEach((die, n) => die.animate(fall, { duration: 260, delay: Math.min(n * 45, 270), easing: "ease-out", fill: "backwards" }));
}

// Whoever can see the roll skips it with a tap, which does nothing else. A safety card always counts.
function skip(tap) {
  const watched = !topDialog() && [...playing].some((card) => card.getClientRects().length > 0);
  if (!watched || tap.target.closest(".safety")) return;
  tap.preventDefault();
  tap.stopPropagation();
  finish();
}

addEventListener("click", skip, true);
addEventListener("keydown", ({ key }) => key === "Escape" && playing.size && finish());
document.addEventListener("visibilitychange", () => playing.size && finish());
