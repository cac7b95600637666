/** The slow thing that the kits sheet has asked of the box, and what went wrong with it. */

import { h } from "../lib/dom.js";

/** @import { Page } from "../lib/page.js" */

export const job = {
  /** "kit", "board" or nothing. */
  busy: "",
  /** @type {{of: string, text: string} | null} */
  problem: null,
};

/**
 * @param {Page} page
 * @param {string} busy
 * @param {() => Promise<void>} work
 */
export async function attempt(page, busy, work) {
  if (job.busy === busy) return;
  Object.assign(job, { busy, problem: null });
  page.set();
  try {
    await work();
  } catch (error) {
    job.problem = { of: busy, text: /** @type {Error} */ (error).message };
  }
  job.busy = "";
  page.set();
}

/** @param {string} of */
export function problem(of) {
  return job.problem?.of === of && h("p.problem", { role: "alert" }, job.problem.text);
}
