/** The box words a page's scripts as they load, so changing its language means loading it again. */

import { catalogue } from "./catalogue.js";

const COOKIE = "tabletop_language";
const CARRIED = "tabletop_carried";
const A_YEAR = 365 * 24 * 3600;

/** @type {{wanted?: string, kept?: any}} */
const carried = (() => {
  try {
    const stored = sessionStorage.getItem(CARRIED);
    sessionStorage.removeItem(CARRIED);
    return JSON.parse(stored ?? "{}");
  } catch {
    return {};
  }
})();

export class PageLanguage {
  /** What `keep` gave before this page was loaded again. */
  kept = carried.kept;
  /** If loading again did not bring the language that was wanted, doing so once more will not. */
  stuck = !!carried.wanted && carried.wanted !== catalogue.language;

  /** @param {() => unknown} keep what must outlast a change, as JSON */
  constructor(keep) {
    this.keep = keep;
    addEventListener("languagechange", () => this.chosen || this.reload());
  }

  /** In any of this browser's tabs. */
  get chosen() {
    const code = document.cookie.match(`(?:^|; )${COOKIE}=([\\w-]+)`)?.[1];
    return code && Object.hasOwn(catalogue.languages, code) ? code : undefined;
  }

  /** @param {string} code */
  choose(code) {
    // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no cookieStore
    document.cookie = `${COOKIE}=${code}; path=/; max-age=${A_YEAR}; samesite=lax`;
    if (code !== catalogue.language) this.reload(code);
  }

  /** @param {string} [wanted] */
  reload(wanted) {
    try {
      sessionStorage.setItem(CARRIED, JSON.stringify({ wanted, kept: this.keep() }));
    } finally {
      location.reload();
    }
  }
}
