/** Asking the box for things. */

import { language, t } from "./words.js";

const PATIENCE_MS = 3000; // the box answers within two seconds even if its disk is stuck

/** The box said no, or (with status 0) said nothing. The message is fit to show. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   * @param {string} [reason] its name, such as "name_taken"
   */
  constructor(status, message, reason) {
    super(message);
    this.status = status;
    this.reason = reason;
  }
}

/**
 * @param {string} path
 * @param {object} [body] makes it a POST
 * @param {number} [patience] in milliseconds
 * @returns {Promise<any>}
 */
export async function ask(path, body, patience = PATIENCE_MS) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), patience);
  // For refusals, while the table does not know this device.
  const headers = { "Tabletop-Language": language };
  const post = { method: "POST", headers: { ...headers, "Content-Type": "application/json" } };
  try {
    const response = await fetch(path, {
      signal: giveUp.signal,
      headers,
      ...(body && { ...post, body: JSON.stringify(body) }),
    });
    const answer = await response.json();
    if (!response.ok) throw new Refusal(response.status, answer.error.message, answer.error.reason);
    return answer;
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(0, t("The box did not answer."));
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Sends a command, again under the same id if need be. It soon gives up, since a reset that
 * arrives a minute late is worse than one that is known to have failed.
 * @param {import("./types.js").Command} command
 * @returns {Promise<import("./types.js").View>}
 */
export async function post(command) {
  // Plain HTTP has no crypto.randomUUID.
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const began = performance.now();
  for (let tries = 1; ; tries++) {
    try {
      return await ask("/api/commands", { ...command, id });
    } catch (error) {
      if (/** @type {Refusal} */ (error).status) throw error;
      if (tries === 4 || performance.now() - began > PATIENCE_MS * 1.5) {
        throw new Refusal(0, t("The box did not answer, so that may not have counted."));
      }
      await pause(tries * 200);
    }
  }
}

/** @param {number} ms */
export function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
