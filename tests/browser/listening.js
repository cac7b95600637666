/** Stands in for the browser's voices, and notes what they and a screen reader would say. */

const ears = {
  spoken: [],
  announced: [],
  voices: [
    { name: "Cloud", voiceURI: "cloud", lang: "en-US", localService: false, default: true },
    { name: "Anna", voiceURI: "anna", lang: "de_DE", localService: true, default: false },
    { name: "Daniel", voiceURI: "daniel", lang: "en-GB", localService: true, default: false },
  ],
  /** While this is set, an utterance goes on until it is cancelled. */
  drawling: false,
  /** iOS may send none. */
  sendsEnd: true,
  tones: 0,
  streamAt: Infinity,
  finish() {
    const utterance = current;
    current = null;
    if (ears.sendsEnd) utterance?.onend?.();
  },
  until: (holds) =>
    new Promise((resolve, reject) => {
      const look = () => (holds() ? resolve() : setTimeout(look, 10));
      setTimeout(() => reject(new Error(`only heard ${JSON.stringify(ears.spoken)}`)), 15000);
      look();
    }),
};
let current = null;
let unlocked = false;

const synthesis = Object.assign(new EventTarget(), {
  pending: false,
  getVoices: () => ears.voices,
  speak(utterance) {
    // As on iOS, nothing is heard until something has been spoken inside a tap.
    unlocked ||= window.event?.type === "click";
    if (!unlocked || !utterance.text) return;
    if (current) throw new Error(`"${utterance.text}" was left to the browser's queue`);
    current = utterance;
    ears.spoken.push({ text: utterance.text, voice: utterance.voice.name, cut: false });
    if (!ears.drawling) setTimeout(() => current === utterance && ears.finish());
  },
  cancel() {
    if (current) ears.spoken.at(-1).cut = true;
    current = null;
  },
});
Object.defineProperty(synthesis, "speaking", { get: () => !!current });
Object.defineProperty(window, "speechSynthesis", { value: synthesis });

Object.assign(window, {
  ears,
  SpeechSynthesisUtterance: class {
    constructor(text) {
      this.text = text;
    }
  },
  OscillatorNode: class extends OscillatorNode {
    start() {
      ears.tones++;
      super.start();
    }
  },
  EventSource: class extends EventSource {
    constructor(path) {
      super(path);
      ears.streamAt = Date.now();
    }
  },
});

const LIVE = "[aria-live], [role=status], [role=alert], [role=log], [role=timer]";

// What changes in a region that was already there is announced; all of it, if it is atomic.
new MutationObserver((changes) => {
  const added = changes.flatMap((change) => [...change.addedNodes]);
  const edited = changes.filter(({ type }) => type === "characterData").map(({ target }) => target);
  const said = new Set();
  for (const node of [...added, ...edited]) {
    const element = node instanceof Element ? node : node.parentElement;
    const region = node.isConnected && element?.closest(LIVE);
    if (!region || region.matches("[aria-live=off], [role=timer]:not([aria-live])")) continue;
    if (added.some((other) => other.contains(region)) && region.role !== "alert") continue;
    said.add(["status", "alert"].includes(region.role) ? region : node);
  }
  const whole = [...said].filter((a) => ![...said].some((b) => a !== b && b.contains(a)));
  whole.sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
  ears.announced.push(...whole.map((node) => node.textContent).filter(Boolean));
}).observe(document, { subtree: true, childList: true, characterData: true });
