/** What this device sounds like: nothing, tones, or a voice. */

import { h } from "../lib/dom.js";
import { wakeSpeech } from "../lib/sound.js";
import { t, tc } from "../lib/words.js";
import { button } from "../parts/buttons.js";
import { icon } from "../parts/icons.js";
import { say } from "./_speaker.js";
import { bestVoice } from "./_voice.js";
import { follow, noVoice } from "./caller.js";

/** @import { Page } from "../lib/page.js" */
/** @import { Sound } from "../lib/sound.js" */

export const styles = ["speech/speech.css"];

/** @param {Page} page */
export function sheet(page) {
  const { app } = page;
  const choose = (/** @type {Sound} */ sound) => {
    app.sound = sound;
    remember(app.role, sound);
    if (sound === "calls") {
      wakeSpeech();
      // Translators: spoken, so that the volume can be set.
      say({ text: t("I will call the game."), topic: "hello", holds: () => app.sound === sound });
    }
    follow(app);
    app.draw();
  };
  /** @type {(sound: Sound, title: string, note?: string) => import("../lib/dom.js").Tag} */
  const option = (sound, title, note) =>
    button(
      () => choose(sound),
      { key: sound, taps: "choose", "aria-pressed": app.sound === sound },
      h("span.who", {}, title, note && h("small", {}, note)),
      app.sound === sound && icon("check"),
    );
  // Voices may be listed while it is open.
  const mount = () =>
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", () => app.draw());
  return {
    title: t("Sound and speech"),
    body: [
      h(
        ".sounds",
        { role: "group", "aria-label": t("Sound and speech"), mount },
        option(
          "calls",
          t("Spoken calls"),
          t("A voice calls the game. One device at the table is enough."),
        ),
        // Translators: beeps and little tunes, with no speech.
        option("tones", tc("sound", "Tones only")),
        option("off", tc("sound", "Silent")),
      ),
      h(
        "div",
        { role: "status" },
        app.sound === "calls" && !bestVoice() && h("p.banner", {}, icon("warning"), noVoice()),
      ),
    ],
  };
}
sheet.outlastsGames = true;

/**
 * For `rememberedSound`.
 * @param {string} role
 * @param {Sound} sound
 */
function remember(role, sound) {
  try {
    localStorage.setItem(`sound ${role}`, sound);
  } catch {
    // Then it lasts as long as the page.
  }
}
