// Says sentences one at a time with the browser's own voice, and drops those that newer events have outdated.

const SLOWEST_LETTERS_A_SECOND = 6;
const SLOWEST_START_MS = 3000;

export const hasVoice = "speechSynthesis" in window;

let waiting = []; // the first is being said
let saying = null;
let timer;
let onProgress = () => {};

// The listener gets the sentences that are still to be said, whenever one begins and when the last has ended.
export function followVoice(listener) {
  onProgress = listener;
}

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
  const goOn = (heard) => {
    if (saying !== utterance) return;
    clearTimeout(timer);
    saying = null;
    waiting.shift();
    if (heard && !waiting.length) onProgress(waiting);
    sayFirst();
  };
  utterance.onstart = () => saying === utterance && onProgress(waiting);
  utterance.onend = () => goOn(true);
  utterance.onerror = () => goOn(false);
  // Some voices never report the end.
  timer = setTimeout(utterance.onerror, SLOWEST_START_MS + (1000 * sentence.text.length) / SLOWEST_LETTERS_A_SECOND);
  saying = utterance;
  speechSynthesis.speak(utterance);
}

function line(sentences) {
  if (sentences[0] !== waiting[0]) cutOff();
  waiting = sentences;
  if (!saying) sayFirst();
}

// An order for the pieces, or the winner, outlives newer tellings until it no longer holds.
function stillDue({ manner, sentences }) {
  const lasting = manner === "afresh" ? [] : waiting.filter((sentence) => sentence.lasting);
  if (manner === "at-once") return lasting.filter((sentence) => sentence.manner !== "at-once"); // a screen's order goes with it
  if (!sentences.some((sentence) => sentence.lasting)) return lasting;
  return lasting.filter(({ cue }) => cue === lasting[lasting.length - 1].cue); // more, and the voice would fall behind the game
}

export function tell(telling, { language, volume }) {
  const { cue, manner } = telling;
  const [old, fresh] = [stillDue(telling), telling.sentences.map((sentence) => ({ ...sentence, cue, manner, language, volume }))];
  line(manner === "at-once" ? [...fresh, ...old] : [...old, ...fresh]);
}

export const hush = () => line([]);
