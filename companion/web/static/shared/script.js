// Follows the device's script: companion/speech/script.py decides what is cut off, and this file decides nothing.
// Without a voice it follows in silence, at the estimated pace, so that the page still knows how far the telling has come.

import { drawAntic } from "./antic.js";
import { after, longestSeconds, speak, wordsFor } from "./voice.js";

const begun = new Set(); // the keys of lines
const listeners = [];

let lines = [];
let current = null; // { line, stop, isAloud }
let speaker = null; // { voice, volume }

// The listener is called whenever the telling moves on. If the voice is or just was speaking, it is given the seconds
// that the voice still needs at most. Otherwise it is given null.
export function onProgress(listener) {
  listeners.push(listener);
}

export const hasBegun = ({ key }) => begun.has(key);

// A line with a sound before it is said when the sound is over. The device plays that sound, not the page.
function begin(line) {
  const wait = () => (current.stop = after(line.seconds || 0, endLine));
  function say() {
    drawAntic(line);
    if (speaker) current.stop = speak(wordsFor(line, speaker.voice), speaker, endLine, wait);
    else wait();
  }
  begun.add(line.key);
  current = { line, isAloud: Boolean(speaker) };
  if (line.soundSeconds) current.stop = after(line.soundSeconds, say);
  else say();
}

function endLine() {
  current.stop = () => {};
  goOn(true);
}

function goOn(leaveLine) {
  const wasAloud = current && current.isAloud;
  if (current && leaveLine) {
    current.stop();
    current = null;
  }
  const waiting = lines.filter((line) => !hasBegun(line));
  if (!current && waiting.length) begin(waiting.shift());
  if (!current || !current.line.antic) drawAntic(null);

  let seconds = wasAloud ? 0 : null;
  if (current && current.isAloud) seconds = [current.line, ...waiting].reduce((sum, { text }) => sum + longestSeconds(text), 0);
  for (const listener of listeners) listener(seconds);
}

// Say those of these lines that have not been begun. The line that is being said is cut off if it is not among them.
export function followLines(newLines) {
  const keys = (some) => some.map(({ key }) => key);
  const changed = String(keys(newLines)) !== String(keys(lines));
  lines = newLines;
  if (changed) goOn(current && !keys(lines).includes(current.line.key));
}

// Finish the line that is being said, say this one, and then wait.
export function pauseWith(line) {
  followLines(current ? [current.line, line] : [line]);
}

// Treat these lines as said.
export function skipLines(skipped) {
  for (const { key } of skipped) begun.add(key);
}

// Say the coming lines with this `{ voice, volume }`. With null, fall silent at once.
export function setSpeaker(newSpeaker) {
  speaker = newSpeaker;
  if (!speaker && current && current.isAloud) goOn(true);
}
