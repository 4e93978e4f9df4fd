import { endOf, forEachMatch, type SecretFinder } from './span.js';
import { looksGenerated } from './value-shapes.js';

/** How a service's keys start, and what follows. */
const KEYS: ReadonlyArray<readonly [start: RegExp, rest: RegExp]> = [
  [/ghp_|gho_|ghu_|ghs_|ghr_/, /[\w.-]{19,1000}\w/],
  [/github_pat_|dckr_pat_|glpat-|glrt-|gldt-|glptt-|glcbt-|pypi-AgE|AIza|GOCSPX-|ya29\./, /[\w-]{20,1000}/],
  [/npm_|hf_|shpat_|shpss_|rubygems_|dop_v1_|lin_api_|gsk_|xai-|pul-|whsec_/, /[A-Za-z\d]{30,255}/],
  [/AKIA|ASIA/, /[A-Z\d]{16}\b/],
  [/xox[abeprs]-|xapp-/, /[\w-]{10,255}/],
  [/sk-|sk_live_|sk_test_|rk_live_|rk_test_|hvs\.|sntrys_|glsa_|PMAK-/, /[\w-]{20,1000}/],
  [/SG\./, /[\w-]{20,24}\.[\w-]{40,50}/],
  [/AGE-SECRET-KEY-1/, /[A-Z\d]{50,70}/],
  [/eyJ/, /[\w-]{8,2000}\.eyJ[\w-]{8,8000}\.[\w-]{8,2000}/],
];

const KEY = new RegExp(KEYS.map(([start, rest]) => `(?:${start.source})${rest.source}`).join('|'), 'g');
/** A key's start is also the end of words such as `highs_` and `task-`. The `m` of a colour code is no such word. */
const END_OF_A_WORD = /(?<!\[[\d;]{0,10}(?=m))[A-Za-z\d]$/;
const WHOLE_GITHUB_TOKEN = /^gh._[A-Za-z\d]{36}/;

/** Keys that are known by their own form, wherever they stand. */
export const findIssuedKeys: SecretFinder = (text, found) => {
  forEachMatch(KEY, text, (match) => {
    const { 0: key, index } = match;
    const startsAWord = !END_OF_A_WORD.test(text.slice(Math.max(0, index - 12), index)) || WHOLE_GITHUB_TOKEN.test(key);
    if (startsAWord && (looksGenerated(key) || /\d{6}|^A[KS]IA/.test(key))) found.push(endOf(match, key.length));
    // A real key may start inside what was only a name.
    else KEY.lastIndex = index + 3;
  });
};
