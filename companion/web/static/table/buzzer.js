// Plays the buzzer's tones. A browser allows sound only after a click or a key.

const VOLUME = 0.04;
const LEAD_S = 0.06; // tones are played this late, so that uneven delivery does not spoil the rhythm
const LONGEST_S = 2; // a tone whose end never arrives stops by itself

let audio;
let oscillator;
let gain;
let offset = -Infinity; // from the device's clock to the audio's

function wake() {
  if (!audio) {
    audio = new AudioContext();
    oscillator = new OscillatorNode(audio, { type: "square" });
    gain = new GainNode(audio, { gain: 0 });
    oscillator.connect(gain).connect(audio.destination);
    oscillator.start();
  }
  audio.resume();
}

function sound(hertz, when) {
  gain.gain.cancelScheduledValues(when);
  gain.gain.setTargetAtTime(hertz ? VOLUME : 0, when, 0.003);
  gain.gain.setTargetAtTime(0, when + LONGEST_S, 0.003);
  if (hertz) oscillator.frequency.setValueAtTime(hertz, when);
}

export function play(tones, news) {
  if (!audio || !news) return;
  for (const { hertz, at } of tones) {
    const ahead = at + offset - audio.currentTime;
    if (ahead < 0 || ahead > 5 * LEAD_S) offset = audio.currentTime + LEAD_S - at;
    sound(hertz, at + offset);
  }
}

export function silence() {
  if (audio) sound(0, audio.currentTime);
}

for (const gesture of ["click", "keydown"]) addEventListener(gesture, wake, { capture: true });
