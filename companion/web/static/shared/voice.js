// The browser's own voice.

const SLOWEST_LETTERS_A_SECOND = 6;
const SLOWEST_START_S = 3;
const PAUSE_MARK_S = 0.6; // for each "…", as in companion/words/pauses.py

const synthesis = window.speechSynthesis;

// Return an installed voice of this language, or undefined. One that needs no internet is preferred.
export function voiceFor(language) {
  const voices = synthesis ? synthesis.getVoices().filter(({ lang }) => lang.split(/[-_]/)[0] === language) : [];
  const rank = (voice) => (voice.localService ? 2 : 0) + (voice.default ? 1 : 0);
  return voices.reduce((best, voice) => (rank(voice) > rank(best) ? voice : best), voices[0]);
}

// A browser may find its voices only some time after the page has loaded.
export function onVoicesChanged(listener) {
  if (synthesis) synthesis.onvoiceschanged = listener;
}

// Return what this voice says for a line. A voice that works over the internet is never told a child's name.
export const wordsFor = ({ text, aloud, nameless }, voice) => (voice.localService ? aloud : nameless) || text;

export const longestSeconds = (text) => SLOWEST_START_S + text.length / SLOWEST_LETTERS_A_SECOND;

// Say a text with its pauses, and call `onEnd` or `onError` afterwards.
// Return a function that cuts it off, after which neither is called.
export function speak(text, speaker, onEnd, onError) {
  const [, part, marks, rest] = text.match(/^([^…]*(…*))\s*(.*)$/);
  let stop = speakPart(part, speaker, marks ? pause : onEnd, onError);
  function pause() {
    stop = after(marks.length * PAUSE_MARK_S, rest ? () => (stop = speak(rest, speaker, onEnd, onError)) : onEnd);
  }
  return () => stop();
}

// Call `then` after so many seconds. Return a function that cancels this.
export function after(seconds, then) {
  const timer = setTimeout(then, 1000 * seconds);
  return () => clearTimeout(timer);
}

function speakPart(text, { voice, volume }, onEnd, onError) {
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, volume });
  const timer = setTimeout(() => end(onEnd), 1000 * longestSeconds(text)); // some voices never report the end
  function end(then) {
    clearTimeout(timer);
    utterance.onend = utterance.onerror = null;
    then();
  }
  utterance.onend = () => end(onEnd);
  utterance.onerror = () => end(onError);
  synthesis.speak(utterance);
  return () => end(() => synthesis.cancel());
}
