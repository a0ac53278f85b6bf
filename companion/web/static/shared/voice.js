// Says sentences one at a time with the browser's own voice, and drops those that newer events have outdated.

const SLOWEST_LETTERS_A_SECOND = 6;
const SLOWEST_START_MS = 3000;

export const hasVoice = "speechSynthesis" in window;

let waiting = []; // the first is being said
let saying = null;
let audible = false; // a browser with no voice installed fails every sentence at once
let timer;
let onProgress = () => {};

// The listener is told how many more seconds the voice needs at most: when a sentence begins, and 0 when all have ended.
export function followVoice(listener) {
  onProgress = listener;
}

const longestMs = ({ text }) => SLOWEST_START_MS + (1000 * text.length) / SLOWEST_LETTERS_A_SECOND;
const report = () => onProgress(waiting.reduce((ms, sentence) => ms + longestMs(sentence), 0) / 1000);

function cutOff() {
  clearTimeout(timer);
  if (!saying) return;
  saying = null;
  speechSynthesis.cancel();
}

function sayFirst() {
  const [sentence] = waiting;
  if (!sentence) return;
  const utterance = Object.assign(new SpeechSynthesisUtterance(sentence.text), { lang: sentence.language, volume: sentence.volume });
  const goOn = () => {
    if (saying !== utterance) return;
    clearTimeout(timer);
    saying = null;
    waiting.shift();
    if (audible && !waiting.length) report();
    sayFirst();
  };
  utterance.onstart = () => {
    audible = true;
    report();
  };
  utterance.onend = utterance.onerror = goOn;
  timer = setTimeout(goOn, longestMs(sentence)); // some voices never report the end
  saying = utterance;
  speechSynthesis.speak(utterance);
}

function line(sentences) {
  const wasSaying = saying;
  if (sentences[0] !== waiting[0]) cutOff();
  waiting = sentences;
  if (audible && wasSaying) report();
  if (!saying) sayFirst();
}

// An order for the pieces, or the winner, outlives newer tellings until it no longer holds.
function stillDue(manner) {
  const lasting = waiting.filter((sentence) => sentence.lasting);
  const ofTheGame = lasting.filter((sentence) => ["afresh", "move"].includes(sentence.manner)); // a screen's order goes with it
  const ofTheLastMove = ofTheGame.filter(({ cue }) => cue === ofTheGame[ofTheGame.length - 1].cue); // more, and it would lag
  return { afresh: [], move: ofTheLastMove, "at-once": ofTheGame, "in-turn": lasting }[manner];
}

export function tell(telling, { language, volume }) {
  const { cue, manner } = telling;
  const old = stillDue(manner);
  const unsaid = telling.sentences.filter(({ text }) => manner === "move" || !old.some((sentence) => sentence.text === text));
  const fresh = unsaid.map((sentence) => ({ ...sentence, cue, manner, language, volume }));
  line(manner === "at-once" ? [...fresh, ...old] : [...old, ...fresh]);
}

export const hush = () => line([]);
