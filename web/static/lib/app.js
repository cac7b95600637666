/** Holds a page's state, and redraws it when anything changes. */

import { frame } from "../screens/frame.js";
import { Taps } from "./_taps.js";
import { render } from "./dom.js";
import { Link } from "./link.js";
import { lazily } from "./loading.js";
import { ask, pause } from "./requests.js";
import { audible, playTune, rememberedSound, TUNES, wakeSound, wakeSpeech } from "./sound.js";
import { t } from "./words.js";

/** @import { GameModule, Page, Sheet } from "./page.js" */
/** @import { Command, Kind, Line, View } from "./types.js" */

const TICK_MS = 100;
const TOAST_MS = 4500;
const BEFORE_A_CALL_S = 0.9;
const LONGEST_PRESS_MS = 1000;
/** These have no prompt, so they name their game, lest a late one reach the next. */
const FOR_ONE_GAME = [
  ...["start", "end", "finish", "park", "unpark", "retire"],
  ...["freeze", "thaw", "place", "new_evening"],
];

export class App {
  role = /** @type {"phone" | "table" | "box"} */ (document.documentElement.dataset.role);
  root = /** @type {HTMLElement} */ (document.getElementById("app"));
  link = new Link(
    () => this.#changed(),
    () => this.role !== "phone" && !!audible(),
    () => this.#unsaved(),
  );
  /** @type {Kind[]} */
  kinds = [];
  /** @type {Record<string, any>} */
  local = {};
  /** @type {string | ((page: Page) => Sheet | null) | null} */
  sheet = null;
  /** @type {{text: string} | null} */
  toast = null;
  /** Commands on their way, as JSON. */
  sending = new Set();
  /** @type {App["sheet"]} the sheet that has been answered, and waits to hear from the box */
  answered = null;
  /** @type {Map<string, View>} the view from which each type of command was last sent */
  sent = new Map();
  sound = rememberedSound(this.role);
  /** @type {((page: Page) => import("./dom.js").Leaf) | null} while choices are read aloud */
  stopReading = null;
  /** Whether someone on a phone chose to look on without giving a name. */
  watching = false;
  /** The join code in the link that led here, if any. */
  code =
    location.pathname.match(/^\/j\/(\w+)/i)?.[1] ??
    new URLSearchParams(location.search).get("code") ??
    "";
  /** @type {Record<string, string>} what was in the join form before a change of language */
  retyped = {};
  /** @type {(() => void) | null} */
  onDraw = null;
  /** @type {View | null} */
  #seen = null;
  /** The `seq` of the last view that could not be drawn. */
  #failedAt = Number.NaN;
  #pressedAt = Number.NEGATIVE_INFINITY;
  #nextDraw = 0;
  #taps = new Taps(this.root);
  /** Whether something that was done elsewhere has yet to be drawn. */
  #unasked = false;
  /** The number of the game that is on the screen. */
  #drawnGame = 0;

  async start() {
    this.#holdStillUnderFingers();
    for (const event of ["click", "keydown"]) {
      addEventListener(event, () => {
        if (this.sound === "calls") wakeSpeech();
        if (!audible()) wakeSound().then(() => this.draw());
      });
    }
    const { typed, ...kept } = this.link.language.kept ?? {};
    Object.assign(this, kept, { retyped: typed ?? {} });
    this.draw();
    await this.link.connect();
    if (this.link.status === "outside" && this.role !== "phone" && this.code) {
      await this.attempt(this.link.join(this.code));
    }
    while (!this.kinds.length) {
      await (this.link.view ? this.#fetchKinds() : pause(50));
    }
  }

  /** What only this page knows. */
  #unsaved() {
    const form = /** @type {HTMLFormElement | null} */ (this.root.querySelector(".welcome form"));
    const typed = form && Object.fromEntries(new FormData(form));
    return { typed, watching: this.watching, code: this.code };
  }

  async #fetchKinds() {
    this.kinds = await ask("/api/games").catch(() => pause(1000).then(() => []));
    this.draw();
  }

  /** Between finger down and up nothing moves, so a tap means what it meant when it began. */
  #holdStillUnderFingers() {
    this.root.addEventListener("pointerdown", () => {
      this.#pressedAt = performance.now();
    });
    const release = () => {
      this.#pressedAt = Number.NEGATIVE_INFINITY;
    };
    addEventListener("click", release, true);
    addEventListener("pointercancel", release);
    // A touch's click can come a little after its finger has lifted.
    addEventListener("pointerup", () => {
      this.#pressedAt = Math.min(this.#pressedAt, performance.now() - LONGEST_PRESS_MS + 100);
    });
  }

  /** @returns {GameModule | undefined} */
  get module() {
    const { view } = this.link;
    const kind = this.kinds.find(({ kind }) => kind === view?.game?.kind);
    if (!kind || view?.fault) return undefined;
    return this.lazily(kind.page && view?.seq !== this.#failedAt ? kind.page : "screens/plain.js");
  }

  get muted() {
    return this.sound === "off";
  }

  /** @returns {typeof import("../speech/caller.js") | undefined} */
  get caller() {
    if (this.sound !== "calls") return undefined;
    return lazily("speech/caller.js", () => this.caller?.follow(this));
  }

  /** @param {string} path */
  lazily(path) {
    return lazily(path, () => this.draw());
  }

  draw() {
    clearTimeout(this.#nextDraw);
    const again = performance.now() - this.#pressedAt < LONGEST_PRESS_MS || this.#paint();
    if (again) this.#nextDraw = setTimeout(() => this.draw(), TICK_MS);
  }

  /**
   * If it fails, the plain page stands in for the game's own. If that fails too, the sheet goes.
   * @returns {boolean} whether to draw again as time passes
   */
  #paint() {
    try {
      const { content, ticking } = frame(this);
      this.#taps.across(() => this.#show(content), this.#unasked);
      this.#unasked = false;
      this.onDraw?.();
      return ticking;
    } catch (error) {
      reportError(error);
      const { view } = this.link;
      if (view && view.seq !== this.#failedAt) {
        this.#failedAt = view.seq;
        return this.#paint();
      }
      if (this.sheet) {
        this.sheet = null;
        this.#failedAt = Number.NaN;
        this.say(t("That could not be shown."));
      }
      return false;
    }
  }

  /** @param {import("./dom.js").Content} content */
  #show(content) {
    render(this.root, content);
    const number = this.link.view?.game?.number ?? 0;
    if (number !== this.#drawnGame) scrollTo(0, 0);
    this.#drawnGame = number;
  }

  /**
   * @param {Command} command
   * @param {View} [seen] the view that it was chosen from
   */
  async send(command, seen) {
    const key = JSON.stringify(command);
    if (this.sending.has(key)) return false;
    this.sending.add(key);
    if (seen) this.sent.set(command.type, seen);
    this.toast = null;
    this.draw();
    const named = seen && FOR_ONE_GAME.includes(command.type);
    const whole = named ? { game_number: seen.game?.number ?? 0, ...command } : command;
    const accepted = await this.attempt(this.link.send(whole));
    this.sending.delete(key);
    this.draw();
    return accepted;
  }

  /**
   * Whether it worked. If it did not, the player is told why.
   * @param {Promise<unknown>} request
   */
  attempt(request) {
    return request.then(
      () => true,
      (error) => {
        this.say(error.message);
        return false;
      },
    );
  }

  /** @param {string} text */
  async say(text) {
    const toast = { text };
    this.toast = toast;
    this.draw();
    await pause(TOAST_MS);
    if (this.toast === toast) this.toast = null;
    this.draw();
  }

  #changed() {
    const [before, view] = [this.#seen, this.link.view];
    this.#seen = view;
    if (before?.seq !== view?.seq && !this.sending.size) this.#unasked = true;
    if (before?.game?.number !== view?.game?.number) {
      // A sheet that has nothing to do with the game says so, and stays open.
      const open = typeof this.sheet === "string" ? this.lazily(this.sheet)?.sheet : this.sheet;
      Object.assign(this, { local: {}, sheet: open?.outlastsGames ? this.sheet : null });
    }
    // It may be one of the game's own, and would hide the news.
    if (view?.fault && !before?.fault) this.sheet = null;
    // After a gap the news is stale, and an alarm that rang long ago must not ring again.
    if (before && view && !this.link.catchingUp) {
      const heard = before.log.at(-1)?.n ?? 0;
      this.#sound(
        view,
        view.log.filter((line) => line.n > heard),
      );
    }
    this.draw();
    this.caller?.follow(this);
  }

  /**
   * /table plays every cue, as does a phone that calls the game. Another plays only what concerns
   * its own players, and the virtual box has its buzzers.
   * @param {View} view
   * @param {Line[]} lines
   */
  #sound(view, lines) {
    if (this.muted || this.role === "box") return;
    const own = this.module?.tunes ?? {};
    const mySeats = view.players.filter((player) => player.mine).map((player) => player.seat);
    const forMe = (/** @type {Line} */ line) =>
      ["alarm", "nudge"].includes(line.cue) && mySeats.includes(line.seat);
    const all = this.role === "table" || this.sound === "calls";
    const tunes = lines
      .filter((line) => all || forMe(line) || line.cue in own)
      .map((line) => own[line.cue] ?? TUNES[line.cue])
      .filter(Boolean);
    const longest = tunes.reduce((a, b) => (b.length > a.length ? b : a), []);
    // The voice waits for the tune.
    if (longest.length) playTune(longest, this.caller?.speaks() ? BEFORE_A_CALL_S : Infinity);
    if (audible() && lines.some(forMe)) navigator.vibrate?.(300);
  }
}
