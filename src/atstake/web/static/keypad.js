// A face is tied to its die when it is tapped, and stands over the keys until the table asks for a later die.
// The key of a die ends in a count, so faces can be tapped ahead of a slow line.
import { move, outbox } from "./line.js";

// Faces, by the key of their die.
let taken = new Map();

function aheadOn(keypad) {
  const ahead = [];
  let next = keypad.querySelector("button").dataset.offer;
  for (; taken.has(next); next = next.replace(/\d*$/, (count) => Number(count) + 1)) ahead.push([next, taken.get(next)]);
  return { ahead, next };
}

function showFaces() {
  const shown = [...document.querySelectorAll(".keypad")].flatMap((keypad) => {
    const { ahead } = aheadOn(keypad);
    keypad.querySelector(".taken").hidden = !ahead.length;
    keypad.querySelector(".taken b").textContent = ahead.map(([, face]) => face).join(" · ");
    return ahead;
  });
  taken = new Map(shown);
}

export function takeFace(keypad, fields, character) {
  const { next } = aheadOn(keypad);
  taken.set(next, fields.face);
  showFaces();
  return move(next, fields, undefined, character);
}

// After a reload or a refusal, only what is still on its way stands.
export function recountFaces() {
  taken = new Map(outbox().map(({ offer, fields }) => [offer, fields.face]));
  showFaces();
}

document.addEventListener("redrawn", showFaces);
