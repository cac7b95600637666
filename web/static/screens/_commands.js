/** What the plain page calls the commands of the box's own games. */

import { tc } from "../lib/words.js";

/** @type {Record<string, string>} */
export const COMMANDS = {
  // Translators: start the watches or the clock.
  go: tc("command", "go"),
  // Translators: Tock: back to a full watch.
  reset: tc("command", "reset"),
  pause: tc("command", "pause"),
  resume: tc("command", "resume"),
  // Translators: Tock: I am home.
  home: tc("command", "home"),
  // Translators: miss a turn.
  miss: tc("command", "miss"),
  move: tc("command", "move"),
  bet: tc("command", "bet"),
  // Translators: close the betting.
  close: tc("command", "close"),
  // Translators: next race.
  next: tc("command", "next"),
  // Translators: pick a token.
  pick: tc("command", "pick"),
  // Translators: name the winner.
  win: tc("command", "win"),
  // Translators: lose a counter.
  lose: tc("command", "lose"),
  reverse: tc("command", "reverse"),
  parry: tc("command", "parry"),
  swap: tc("command", "swap"),
  pass: tc("command", "pass"),
  capture: tc("command", "capture"),
  done: tc("command", "done"),
  // Translators: pass for the round.
  sit_out: tc("command", "sit out"),
  // Translators: give the turn to a seat.
  give: tc("command", "give"),
  stop: tc("command", "stop"),
  // Translators: open the quiz buzzers.
  open: tc("command", "open"),
  buzz: tc("command", "buzz"),
  // Translators: a right answer.
  right: tc("command", "right"),
  wrong: tc("command", "wrong"),
  skip: tc("command", "skip"),
  // Translators: let it happen.
  allow: tc("command", "allow"),
  // Translators: take up other dice.
  take: tc("command", "take"),
  // Translators: how many dice.
  count: tc("command", "count"),
};
