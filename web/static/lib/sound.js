/** Small tunes for the log's cues. Browsers allow sound only after a tap. */

/** @typedef {[pitch: number, ms: number][]} Tune a pitch of 0 is a rest */

/** @typedef {"off" | "tones" | "calls"} Sound what a device has chosen to make */

/** @type {AudioContext | null} */
let context = null;
let quietAt = 0;
let speechAwake = false;

/** @type {(times: number, tune: Tune) => Tune} */
const repeated = (times, tune) => Array(times).fill(tune).flat();

/** @type {(ms: number, ...pitches: number[]) => Tune} */
export const notes = (ms, ...pitches) => pitches.map((pitch) => [pitch, ms]);

/** @type {Record<string, Tune>} */
export const TUNES = {
  roll: notes(35, 330, 0, 440, 0, 392),
  reset: notes(70, 523, 784, 1047),
  pause: notes(80, 659, 440),
  resume: notes(80, 440, 659),
  nudge: notes(90, 880, 0, 880),
  home: notes(90, 523, 659, 784),
  alarm: repeated(6, notes(62, 1760, 0, 1760, 0, 1760, 0, 0, 0)),
  over: notes(120, 523, 659, 784, 1047, 0, 784, 1047, 1047),
};

/** Call from a tap or a key press. */
export function wakeSound() {
  context ??= new AudioContext();
  return context.resume();
}

/** Call from a tap or a key press: iOS drops all speech until some has begun inside one. */
export function wakeSpeech() {
  if (!speechAwake) globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
  speechAwake = true;
}

export const speechIsAwake = () => speechAwake;

/**
 * @param {string} role
 * @returns {Sound}
 */
export function rememberedSound(role) {
  try {
    const sound = localStorage.getItem(`sound ${role}`);
    if (sound === "off" || sound === "tones" || sound === "calls") return sound;
  } catch {
    // The browser keeps nothing.
  }
  return role === "table" ? "calls" : "tones";
}

/** Whether a tune is still playing. */
export const tunePlays = () => performance.now() < quietAt;

/** The audio context, if the browser lets it be heard. */
export function audible() {
  return context?.state === "running" ? context : null;
}

/**
 * An oscillator that runs in silence until its gain is raised.
 * @param {AudioContext} audio
 * @param {OscillatorType} type
 */
export function voice(audio, type) {
  const tone = new OscillatorNode(audio, { type });
  const level = new GainNode(audio, { gain: 0 });
  tone.connect(level).connect(audio.destination);
  tone.start();
  return { tone, gain: level.gain };
}

/**
 * @param {Tune} tune
 * @param {number} [seconds] after which it is cut short
 */
export function playTune(tune, seconds = Infinity) {
  const audio = audible();
  if (!audio) return;
  const { tone, gain } = voice(audio, "triangle");
  let at = audio.currentTime;
  for (const [pitch, ms] of tune) {
    if (at - audio.currentTime > seconds) break;
    if (pitch) tone.frequency.setValueAtTime(pitch, at);
    gain.setTargetAtTime(pitch ? 0.3 : 0, at, 0.004);
    at += ms / 1000;
  }
  gain.setTargetAtTime(0, at, 0.01);
  tone.stop(at + 0.1);
  quietAt = performance.now() + (at - audio.currentTime) * 1000;
}
