/** What screens, sheets and games are handed each time that they are drawn. */

import { colourName } from "./words.js";

/** @import { App } from "./app.js" */
/** @import { Content } from "./dom.js" */
/** @import { Tune } from "./sound.js" */
/** @import { Command, Game, Kind, Seat, View } from "./types.js" */

/** @typedef {{title: string, body: Content, foot?: Content}} Sheet only its body scrolls */

/**
 * What a game's `page` exports.
 * @template {Game} [G=Game] what the game shows in a view
 * @typedef {object} GameModule
 * @property {(page: Page<G>) => Content} stage what everyone looks at
 * @property {(page: Page<G>) => Content} controls what this device can do; not drawn while the
 *   game is frozen or over
 * @property {(page: Page<G>) => Content} [whileFrozen] what it can still do then
 * @property {(page: Page<G>) => Content} [recap] a small reminder of how it ended, shown beside
 *   the podium on /table, where the stage is not drawn. It has about 18rem by 8rem.
 * @property {(page: Page<G>) => number} [news] how many of the log's latest lines to show, if
 *   the stage tells the rest; screen readers hear them all
 * @property {(page: Page<G>) => Seat | null | undefined} [hintFor] whose choice is on the screen,
 *   if this device has several to make; null if a hint must not be shown now
 * @property {(page: Page<G>) => boolean} [ticks] whether to redraw as time passes
 * @property {Record<string, Tune>} [tunes] further cues, which phones play too
 * @property {import("../speech/turn.js").Calls<G>} [calls] how it is called aloud
 * @property {string[]} [styles]
 */

/** @template {Game} [G=Game] */
export class Page {
  /**
   * @param {App} app
   * @param {View} view
   */
  constructor(app, view) {
    this.app = app;
    this.view = view;
    /** Null in the lobby. */
    this.game = /** @type {G} */ (view.game);
    /** Whether this is a screen that everyone can see, rather than someone's phone. */
    this.shared = app.role !== "phone";
    /** This device's players. */
    this.mine = view.players.filter((player) => player.mine);
  }

  /** Whether this device may run the table. Without a host, every device may. */
  get inControl() {
    return this.view.control.mine;
  }

  /** Whether the game's clock stands. */
  get still() {
    return this.view.frozen || !!this.view.lesson || this.game?.phase === "over";
  }

  /** The milliseconds of game time since the view was made. */
  get elapsed() {
    return this.still ? 0 : performance.now() - this.app.link.viewAt;
  }

  /** What is half chosen on this device. It is emptied when a game starts or ends. */
  get local() {
    return this.app.local;
  }

  /** @param {string} name */
  kind(name = this.game.kind) {
    return /** @type {Kind} */ (this.app.kinds.find((kind) => kind.kind === name));
  }

  /** @param {Seat} seat */
  player(seat) {
    return this.view.players.find((player) => player.seat === seat);
  }

  /**
   * The level of the computer that has this seat, if one has.
   * @param {Seat | null} seat
   */
  computer(seat) {
    return seat && this.player(seat)?.computer;
  }

  /** @param {Seat} seat */
  name(seat) {
    return this.player(seat)?.name ?? this.view.kept_for[seat] ?? colourName(seat) ?? seat;
  }

  /**
   * The actions on offer of one type, and with these fields.
   * @param {string} type
   * @param {Record<string, unknown>} [fields]
   */
  actions(type, fields = {}) {
    const wanted = Object.entries({ ...fields, type });
    return this.view.actions.filter((action) => wanted.every(([key, is]) => action[key] === is));
  }

  /**
   * @param {string} type
   * @param {Record<string, unknown>} [fields]
   * @returns {Command | undefined}
   */
  action(type, fields) {
    return this.actions(type, fields)[0];
  }

  /**
   * Whether this is the choice that a hint has suggested.
   * @param {Command | false | null | undefined} command
   */
  hinted(command) {
    const fields = Object.entries(this.local.hint?.action ?? {});
    return (
      !!command && fields.length > 0 && fields.every(([key, is]) => `${command[key]}` === `${is}`)
    );
  }

  /**
   * Resolves to whether the box accepted it. A refusal is shown for you.
   * @param {Command} command
   */
  send(command) {
    return this.app.send(command, this.view);
  }

  /**
   * Changes `local`, and redraws.
   * @param {Record<string, unknown>} [changes]
   */
  set(changes) {
    Object.assign(this.app.local, changes);
    this.app.draw();
  }

  /**
   * Opens a sheet: a function, or the path under /static of a module that exports `sheet`.
   * It is redrawn with each view, and closes if it returns null.
   * @param {string | ((page: Page<G>) => Sheet | null)} sheet
   */
  open(sheet) {
    // A sheet is closed with its game, so it is never drawn for another.
    this.app.sheet = /** @type {App["sheet"]} */ (sheet);
    this.app.toast = null;
    this.app.draw();
  }

  close() {
    // Closing before it is removed hands the focus back to whatever opened it.
    this.app.root.querySelector("dialog")?.close();
    this.app.sheet = null;
    this.app.draw();
  }

  /**
   * Shows a message for a few seconds.
   * @param {string} text
   */
  say(text) {
    this.app.say(text);
  }
}
