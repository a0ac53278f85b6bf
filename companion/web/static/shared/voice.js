// The browser's own voice.

const SLOWEST_LETTERS_A_SECOND = 6;
const SLOWEST_START_S = 3;
const PAUSE_MARK_S = 0.6; // for each "…", as in companion/words/pauses.py

const synthesis = window.speechSynthesis;

const LONG_CODES = { dan: "da", deu: "de", eng: "en" }; // of Firefox on Android
// Apple's joke voices and robot voices. Safari translates their names, but not their URIs.
const JOKES = new RegExp(
  "\\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Fred|Good ?News|Hysterical|Jester|Junior|Kathy|Organ|" +
    "Princess|Ralph|Superstar|Trinoids|Whisper|Wobble|Zarvox|Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley)\\b",
);

// Return an installed voice of this language, or undefined. A serious one comes first, then one that needs no internet.
export function voiceFor(language) {
  const speaksIt = ({ lang }) => [lang.split(/[-_]/)[0], LONG_CODES[lang.slice(0, 3)]].includes(language);
  const voices = synthesis ? synthesis.getVoices().filter(speaksIt) : [];
  const isJoke = (voice) => JOKES.test(`${voice.name} ${voice.voiceURI}`);
  const rank = (voice) => (isJoke(voice) ? 0 : 4) + (voice.localService ? 2 : 0) + (voice.default ? 1 : 0);
  return voices.reduce((best, voice) => (rank(voice) > rank(best) ? voice : best), voices[0]);
}

// A browser may find its voices only some time after the page has loaded.
export function onVoicesChanged(listener) {
  if (synthesis) synthesis.onvoiceschanged = listener;
}

// Android calls every voice local. On a tablet, its browser may pose as that of a Linux computer.
function isSurelyOffline(voice) {
  const { userAgent, maxTouchPoints } = navigator;
  return voice.localService && !/Android|CrOS/.test(userAgent) && !(/Linux/.test(userAgent) && maxTouchPoints > 1);
}

// Return what this voice says for a line. A voice that may be online is told no child's name, nor a letter of one.
export const wordsFor = ({ text, aloud, nameless }, voice) => (isSurelyOffline(voice) ? aloud : nameless) || text;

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
