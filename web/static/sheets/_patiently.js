import { Refusal } from "../lib/requests.js";
import { t } from "../lib/words.js";

/**
 * Unlike `ask`, it waits as long as a small computer may need.
 * @param {string} url
 * @param {RequestInit} [request]
 */
export async function patiently(url, request) {
  const response = await fetch(url, request).catch(() => {
    throw new Refusal(0, t("The box did not answer."));
  });
  if (response.ok) return response;
  const { message, reason } = (await response.json()).error;
  throw new Refusal(response.status, message, reason);
}
