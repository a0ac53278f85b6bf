// Reads the device's script aloud. companion/telling/script.py decides what is cut off, and this file decides nothing.

import { after, longestSeconds, speak, wordsFor } from "./voice.js";

const begun = new Set(); // the keys of lines

let lines = [];
let current = null; // { line, stop }
let speaker = null; // { voice, volume }
let listener = () => {};

// The listener is called when the voice begins a line or ends the last. It is given that line or null, and the seconds
// that the voice still needs at most.
export function onProgress(newListener) {
  listener = newListener;
}

export const hasBegun = ({ key }) => begun.has(key);

// Return the line of the device's script that is on: the voice's, or with no voice the device's own.
export function lineOn({ script, told }) {
  return speaker ? script.find((line) => !hasBegun(line) || (current && current.line.key === line.key)) : script[told];
}

// A line with a sound before it is said when the sound is over. The device plays that sound, not the page.
function begin(line) {
  const begunAt = Date.now();
  function endAfter(seconds = 0) {
    const left = seconds - (Date.now() - begunAt) / 1000;
    current.stop = left > 0 ? after(left, () => goOn(true)) : () => {};
    if (left <= 0) goOn(true);
  }
  function say() {
    const silently = () => endAfter(line.seconds);
    if (!line.text) silently();
    else current.stop = speak(wordsFor(line, speaker.voice), speaker, () => endAfter(line.leastSeconds), silently);
  }
  begun.add(line.key);
  current = { line, stop() {} };
  if (line.soundSeconds) current.stop = after(line.soundSeconds, say);
  else say();
}

function goOn(leaveLine) {
  const wasSpeaking = Boolean(current);
  if (current && leaveLine) {
    current.stop();
    current = null;
  }
  const waiting = lines.filter((line) => !hasBegun(line));
  if (!current && waiting.length && speaker) begin(waiting.shift());
  if (current) listener(current.line, [current.line, ...waiting].reduce((sum, { text }) => sum + longestSeconds(text), 0));
  else if (wasSpeaking && speaker) listener(null, 0);
}

// Say those of these lines that have not been begun. The line that is being said is cut off if it is not among them.
export function followLines(newLines) {
  const keys = (some) => some.map(({ key }) => key);
  const changed = String(keys(newLines)) !== String(keys(lines));
  lines = newLines;
  if (changed || !current) goOn(current && !keys(lines).includes(current.line.key));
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
  if (!speaker && current) goOn(true);
}
