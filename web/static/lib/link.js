/** The page's link to the table: the latest view, and whether it can be believed. */

import { PageLanguage } from "./_language.js";
import { catalogue } from "./catalogue.js";
import { ask, post, Refusal } from "./requests.js";
import { Stream } from "./stream.js";

/** @import { Command, View } from "./types.js" */

export class Link {
  /** @type {View | null} */
  view = null;
  /** When the view arrived, by performance.now(). */
  viewAt = 0;
  /** @type {"connecting" | "online" | "offline" | "outside"} */
  status = "connecting";
  /** Whether the view is the first after a gap. */
  catchingUp = true;
  /** @type {Refusal | null} Why this device is no longer at the table, if it once was. */
  signedOut = null;
  #broken = true;
  #polling = false;
  /** Whether the table has had this page's language. From then on, the page follows the table. */
  #agreed = false;
  #agreeing = false;

  /**
   * @param {() => void} changed
   * @param {() => boolean} wantedWhileHidden
   * @param {() => unknown} [keep] what must outlast a change of language
   */
  constructor(changed, wantedWhileHidden, keep = () => null) {
    this.language = new PageLanguage(keep);
    this.changed = changed;
    this.stream = new Stream("/api/events", {
      events: { state: (view) => this.#streamed(view) },
      lost: () => this.#lost(),
      wantedWhileHidden,
    });
  }

  async connect() {
    await this.#poll();
    if (this.status !== "outside") this.stream.open();
  }

  /**
   * @param {string} code
   * @param {string} [name]
   */
  async join(code, name) {
    const role = document.documentElement.dataset.role?.replace("table", "screen");
    await ask("/api/join", { code, name, role, needs_cookie: true });
    // Even if it is the box's own today, as a station follows whoever sits there.
    if (catalogue.supplied) await this.#agree();
    if (this.status === "online") this.stream.open();
    else await this.connect();
  }

  /** @param {Command} command */
  async send(command) {
    try {
      this.#take(await post(command));
    } catch (error) {
      this.#failed(error);
      throw error;
    }
  }

  /** @param {View} view */
  #streamed(view) {
    this.#broken = false;
    this.#take(view, true);
  }

  #lost() {
    this.#broken = true;
    this.#poll();
  }

  /** Finds out why there is no stream, and stands in for one when the box has too many. */
  async #poll() {
    if (this.#polling) return;
    this.#polling = true;
    try {
      const view = await ask("/api/state");
      this.#take(view, this.#broken);
    } catch (error) {
      if (this.#broken) this.#failed(error);
    }
    this.#polling = false;
  }

  /**
   * @param {View} view
   * @param {boolean} [newest] a box that restarted may have gone back a number or two
   */
  #take(view, newest) {
    if (view.language === catalogue.language) this.#agreed = true;
    else if (!this.language.stuck) return void this.#agree();
    this.#show(view, newest);
  }

  /** Tells the table this page's language, or follows a change that was made elsewhere. */
  async #agree() {
    if (this.#agreeing) return;
    const { chosen, stuck } = this.language;
    this.#agreeing = true;
    if (chosen && chosen !== catalogue.language && !stuck) return this.language.reload(chosen);
    try {
      // The view that differed may have been an old one, so it is asked for afresh.
      const view = await (this.#agreed || !catalogue.supplied
        ? ask("/api/state")
        : post({ type: "language", language: catalogue.language }));
      this.#agreed = true;
      if (view.language !== catalogue.language) {
        if (view.language in catalogue.languages) return this.language.choose(view.language);
        this.language.stuck = true;
      }
      this.#show(view, this.#broken);
    } catch (error) {
      // If the table says no, a page in two languages is better than none.
      this.language.stuck ||= ![0, 401].includes(/** @type {Refusal} */ (error).status);
      this.#failed(error);
    }
    this.#agreeing = false;
  }

  /**
   * @param {View} view
   * @param {boolean} [newest]
   */
  #show(view, newest) {
    if (newest || !this.view || view.seq >= this.view.seq) {
      this.catchingUp = this.status !== "online" || Date.now() - this.stream.openedAt < 500;
      this.view = view;
      this.viewAt = performance.now();
    }
    this.status = "online";
    this.signedOut = null;
    this.changed();
  }

  /** @param {unknown} error */
  #failed(error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.status === 401) {
      this.stream.close();
      Object.assign(this, { status: "outside", view: null });
      if (error.reason === "removed" || error.reason === "evening_over") this.signedOut = error;
      this.#broken = true;
      this.#agreed = false;
    } else if (error.status === 0) {
      this.status = "offline";
      // A stream that still lives must prove it, by sending the view again.
      if (!this.#broken) this.stream.open();
    }
    this.changed();
  }
}
