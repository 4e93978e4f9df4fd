import { kindOfName } from './secret-names.js';
import { forEachRun, type SecretFinder } from './span.js';
import { looksIssued } from './value-shapes.js';

const LONG_WORD = /[\w+-]+={0,2}/y;
const LOOK_BACK = 400;
/** A web address, or its path alone as a client or a server logs it. */
const IN_ADDRESS =
  /(?:\b(?!file)[a-z]{2,10}:\/\/|\b(?:GET|POST|PUT|PATCH|DELETE|ur[il]\W{0,3}) ?\/|hooks?[./]|\/[\w.-]*\?)[^\s"'<>]*$/;
/** After a variable, a flag or a header, whatever it is called. */
const AFTER_NAME = /(?:\b[A-Z][A-Z\d_]+(?:=|: )|\s--?[\w-]+[ =]|\w-\w+["']?: ?(?:\w+ )?)["'[]{0,2}$/;
/** A few words after the mention of a secret, or on the line below it. */
const AFTER_MENTION =
  /(?:passw|secret|token|key|auth(?!or\b)|cred|login|cookie|session|bearer)[^\n]{0,40}(?:\n\s*)?(?<![\w/\\.$-])$/i;
const NAME = /([\w.-]+)["']?[ :=]{1,3}["']?$/;

/** Long random words that stand where a credential is passed. Commits, digests and ids are hexadecimal, and stay. */
export const findRandomTokens: SecretFinder = (text, found) => {
  forEachRun(LONG_WORD, 16, text, ({ 0: word, index }) => {
    if (!/\d|[A-Z].*[A-Z].*[A-Z]/.test(word.slice(0, 128))) return;
    if (word.startsWith('-') && /[\s"']/.test(text[index - 1] ?? '')) return;
    const isHash = /^[\da-f-]{32,}$/.test(word);
    if (!isHash && !looksIssued(word)) return;
    const before = text.slice(Math.max(0, index - LOOK_BACK), index);
    const near = before.slice(-80);
    const address = IN_ADDRESS.exec(before)?.[0];
    const isSecret = isHash
      ? /\/\w*(?:hook|token|key)\w*\/(?:[\w@-]+\/)*$/i.test(address ?? '')
      : address ||
        ((AFTER_NAME.test(near) || AFTER_MENTION.test(near)) &&
          !/^sha\d/.test(word) &&
          kindOfName(NAME.exec(near)?.[1] ?? '') !== 'public');
    // Outside an address, a slash is one more digit of base64.
    const rest = address ? '' : (/^[\w+/=-]*/.exec(text.slice(index + word.length, index + 8000))?.[0] ?? '');
    if (isSecret) found.push([index, index + word.length + rest.length]);
  });
};
