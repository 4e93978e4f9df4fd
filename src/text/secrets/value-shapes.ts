const SAMPLE_CHARACTERS = 128;
const LONG_RUN = /[A-Za-z\d]{8,128}/g;
const PIECE = /[A-Z]?[a-z]{1,128}|[A-Z]{1,128}(?![a-z])|\d{1,128}|[A-Z]/g;
const WORD = /^(?=.{0,17}[aeiouy])(?!.{0,13}[^aeiouy]{5})[a-z]{3,18}$/i;
/** Names are nearly all words of several letters. Random letters and digits are not, and change case every other step. */
const LEAST_SHARE_IN_WORDS = 0.6;
const LEAST_PIECE_LENGTH = 2.8;

/** Whether a value was drawn at random, as keys and hashes are, and is not made of words, as names and paths are. */
export function looksGenerated(value: string): boolean {
  const sample = value.slice(0, SAMPLE_CHARACTERS);
  // In base64 these marks are digits like any other, and would cut a short value into runs too small to judge.
  const joined = /^[A-Za-z\d+/]{12,128}={1,2}$|\+/.test(sample) ? sample.replace(/[+/]/g, '0') : sample;
  return (joined.match(LONG_RUN) ?? []).some((run) => {
    if (!/[A-Za-z]/.test(run)) return false;
    const pieces = run.match(PIECE) ?? [];
    const inWords = pieces.reduce((sum, piece) => sum + (WORD.test(piece) ? piece.length : 0), 0);
    return inWords < LEAST_SHARE_IN_WORDS * run.length || run.length < LEAST_PIECE_LENGTH * pieces.length;
  });
}

/** Surer than `looksGenerated`: it has a long random run that is no hash, so it is a secret even where it looks like code. */
export function looksIssued(value: string): boolean {
  return (value.slice(0, SAMPLE_CHARACTERS).match(LONG_RUN) ?? []).some((run) => {
    const isMixed = /[a-z]/.test(run) && /[A-Z]/.test(run);
    const isLong = isMixed ? run.length >= 12 : run.length >= 20 && /\d\D+\d\D+\d/.test(run);
    if (!isLong || /^[a-z]{0,8}[\da-f]+$/i.test(run)) return false;
    return run.length < 3.2 * (run.match(PIECE)?.length ?? 0) && (run.length >= 20 || looksGenerated(run));
  });
}

/** One word with the digit or the mark that people put in a password. */
export function looksChosen(value: string): boolean {
  return /^(?![A-Za-z_-]+\/)(?=.*[A-Za-z])(?=.*[\d!#$%^&*])\S{7,256}$/.test(value) && !isReference(value);
}

/** `$TOKEN`, `{{ token }}`, `<token>`, `%TOKEN%`, `%s`, a mask, or what is left of our own mark. */
const STAND_IN =
  /^(?:\$[{(A-Za-z_]|[{<[(*]|#[{<]|%(?:\w{1,60}%|[a-z(]\b)|(?:x{3,500}|\.{3,500}|•{3,500})$|reda\w{0,4}(?:\]|$))/i;
const NO_VALUE =
  /^(?:true|false|null|none|nil|undefined|unset|empty|yes|no|on|off|enabled|disabled|string|str|bytes|number|boolean|bool|object|any|unknown|await|new|hidden|filtered|masked|write|read|inherit|include|omit|same-origin)$/i;

export function isPlaceholder(value: string): boolean {
  return NO_VALUE.test(value) || (STAND_IN.test(value) && !looksIssued(/^\W?\w*/.exec(value)?.[0] ?? ''));
}

const PATH =
  /^(?:~?\/|\.{1,2}\/|[A-Za-z]:(?:[\\/]|$)|[a-z]{2,10}:\/\/)|\.[a-z]{1,5}(?::\d{1,7}){1,2}$|\/.{0,200}\.[a-z]{1,5}$/;
const VERSION =
  /^[v^~<>=]{0,2}\d{1,4}\.(?:\d{1,4}|x)\b|^[\w.:-]{1,200}:\d{1,4}\.\d|^sha\d{1,3}[:-]|^\d{4}-\d\d-\d\d|^0x[\da-f]{1,16}$/;

/** A path, a web or memory address, a version or an artifact that has one, a date or a labelled hash: any of them may follow a secret's name without being it. */
export function isReference(value: string): boolean {
  const isBase64 = /^[A-Za-z\d+/]{12,500}={0,2}$/.test(value) && /[A-Z]/.test(value) && looksGenerated(value);
  return VERSION.test(value) || (PATH.test(value) && !isBase64);
}
