/** How Token Ludo is called aloud. Nothing here looks at a pick or a hint. */

import { t, tc } from "../../lib/words.js";
import { LETTERS, power, TOKENS } from "./tokens.js";

/** @type {import("../../speech/turn.js").Calls<import("./tokens.js").Ludo>} */
export const calls = {
  everyone: ({ game }) => game.phase === "picking" && t("Pick a token"),

  line(page, line) {
    const { order, revealed, meanings } = page.game;
    const { log } = page.view;
    switch (line.cue) {
      case "picked":
      case "round":
      case "pass":
        return null;
      case "reveal":
        return order
          .filter((seat) => revealed[seat])
          .map((seat) => named(page.name(seat), revealed[seat]))
          .join(" ");
      case "meaning":
        // The other tokens' names say what they do.
        return meanings.some(({ token, text }) => token === "F" && text === line.text)
          ? line.text
          : null;
      case "move": {
        // Nobody chose where a reversed counter goes.
        const cause = log.findLast(
          ({ n, cue }) => n < line.n && !["move", "nudge", "pass"].includes(cue),
        );
        return cause?.cue === "reverse" ? line.text : undefined;
      }
      default:
        return undefined;
    }
  },

  /** Hands are no secret. They are read from A to F, since the order on the screen is one. */
  choices(page) {
    if (page.game.phase !== "picking") return undefined;
    const seats = page.game.order.filter((seat) => page.action("pick", { seat }));
    const own = seats.filter((seat) => page.player(seat)?.mine);
    const seat =
      seats.find((seat) => seat === page.local.holding?.seat) ??
      [...own, ...seats].find(
        (seat) => !page.game.picked.includes(seat) && (!own.length || own.includes(seat)),
      ) ??
      own[0];
    if (!seat) return [];
    const held = LETTERS.filter((token) => page.action("pick", { seat, token }));
    return [
      t("{player}’s tokens", { player: page.name(seat) }),
      ...held.map((token) => `${named(token, token)} ${power(token, page.game.options)}`),
    ];
  },
};

/**
 * @param {string} name
 * @param {import("./tokens.js").Token} token
 */
function named(name, token) {
  // Translators: spoken. A player or a letter, and a token's name: "Ada: Shield." or "A: Shield."
  return tc("spoken token", "{name}: {token}.", { name, token: TOKENS[token].name });
}
