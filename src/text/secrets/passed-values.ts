import { endOf, forEachMatch, lineBefore, type SecretFinder } from './span.js';
import { isPlaceholder, isReference, looksGenerated } from './value-shapes.js';

/** A place in a URL, a header or a command where a secret has no name of its own. */
interface Place {
  /** It ends with the value, which is its one group. */
  pattern: RegExp;
  /** The command that must come earlier on the line, for a flag that means something else to other commands. */
  after?: RegExp;
  holds?: (value: string) => boolean;
}

const isLongAndRandom = (value: string): boolean => value.length >= 16 && looksGenerated(value);
/** A word of a shell command, up to its closing quote if it has one. */
const WORD = String.raw`["']?((?<=")[^"\n]{3,500}|(?<=')[^'\n]{3,500}|(?<!["'])[^\s"'\\-][^\s"'\\]{2,500})`;
/** Between a flag and its value, in a command line or in a list of arguments. */
const THEN = `(?:[ =]|["'], ?)`;
const flag = (source: string): RegExp => new RegExp(String.raw`(?<=[\s"'])${source}${WORD}`, 'g');

const IN_URLS: readonly Place[] = [
  // A password may hold `@` itself, so it runs to the last one before the path.
  { pattern: /:\/\/[^\s/:"'<>[]{0,100}:(?!\d{1,5}[?#,])([^\s/"'<>]{3,500})(?=@(?!sha256:)[\w[$*{/-])/g },
  {
    pattern: /:\/\/[^\s/:@"'<>[]{1,100}:(?!\d{1,5}[/?#])([^\s@"'<>]{3,200})(?=@[\w-]{1,63}[.:/])/g,
    holds: looksGenerated,
  },
  { pattern: /:\/\/([\w.~%+=-]{16,500})(?=(?::[^\s/@]{0,100})?@)/g, holds: looksGenerated },
];

const IN_CONNECTION_STRINGS: readonly Place[] = [
  { pattern: /\b\w{1,60}:([^\s/]{3,200})(?=@(?:tcp|unix)\()/g },
  { pattern: /\bjdbc:oracle:\w{1,10}:\w{1,60}\/([^\s@]{3,200})(?=@)/g },
];

const IN_CODE: readonly Place[] = [
  { pattern: /\bIDENTIFIED (?:WITH \w{1,40} )?BY ["']([^"'\n]{3,200})/gi },
  { pattern: /(?:\bauth=|Auth)\(["'][^"'\n]{0,100}["'], ?["']([^"'\n]{3,500})/g },
];

const IN_HEADERS: readonly Place[] = [
  { pattern: /\bBearer[ +]([\w.+/=~-]{16,8000})/g, holds: (value) => /\d/.test(value) || looksGenerated(value) },
  {
    pattern: /\bBasic[ +]([A-Za-z\d+/]{8,2000}={0,2})/g,
    holds: (value) => /^[ -~]{0,1500}:[ -~]{0,1500}$/.test(Buffer.from(value, 'base64').toString('latin1')),
  },
];

const IN_COOKIES: readonly Place[] = [
  {
    pattern: /(?<=[\s"'[:;][\w.-]{1,60})="?([^\s;,"'\\\]]{8,4000})/g,
    after: /cookie["']?(?:[:=,]| =>| ["'])| -b /i,
    holds: (value) => looksGenerated(value) || /^(?=.{0,200}\d)(?=.{0,200}[a-z])[\w%]{8,200}$/i.test(value),
  },
];

const USER_AND_PASSWORD = String.raw`(?<=[\s"'])(?:-[uUa]|--(?:proxy-)?user|--auth)${THEN}?["']?[^\s:"']{0,100}:([^\s"'\\]{3,500})`;

const IN_COMMANDS: readonly Place[] = [
  { pattern: new RegExp(USER_AND_PASSWORD, 'g'), after: /\b(?:curl|https?|xh)(?:\.exe)?["']?,? / },
  { pattern: new RegExp(USER_AND_PASSWORD, 'g'), holds: isLongAndRandom },
  {
    pattern: flag(`-p${THEN}`),
    after:
      /\b(?:(?:docker|podman|buildah|skopeo|registry|oras|az|oc|cf)["']?,? ["']?login|sshpass(?= ?$)|mongo(?:sh|dump|restore)?|twine)\b/,
  },
  { pattern: flag('-p(?=[^\\s-])'), after: /\b(?:mysql(?:dump|admin)?|mariadb|7za?|sshpass(?= ?$))["']?,? / },
  { pattern: flag(`-P${THEN}?`), after: /\b(?:sqlcmd|bcp|unzip|zip|mosquitto_[ps]ub)["']?,? / },
  { pattern: flag('/p '), after: /\bsigntool\b/i },
  { pattern: flag(`-t${THEN}`), after: /\bcodecov/, holds: isLongAndRandom },
  { pattern: flag(`-a${THEN}`), after: /\b(?:redis|valkey)-cli\b/ },
  { pattern: flag(`-w${THEN}`), after: /\bldap[a-z]{3,6}\b/ },
  {
    pattern: flag(`-[kpP]${THEN}`),
    after: /\bsecurity [a-z-]{0,20}(?:keychain|import|partition-list)\b|\bnuget push\b/,
  },
  { pattern: flag(`-pass(?:in|out)?${THEN}["']?pass:`) },
  { pattern: /\becho ["']?([^\s"'|]{3,500})(?=["']? ?\| ?[^|\n]{1,200} --(?:password-stdin|with-token))/g },
];

/** Each group is searched only in a text that has its hint. */
const PLACES: ReadonlyArray<readonly [hint: RegExp, places: readonly Place[]]> = [
  [/:\/\/[^\s@]{1,600}@/, IN_URLS],
  [/@tcp\(|@unix\(|jdbc:oracle/, IN_CONNECTION_STRINGS],
  [/IDENTIFIED|identified|auth=\(|Auth\(/, IN_CODE],
  [/Bearer|Basic/, IN_HEADERS],
  [/[Cc]ookie|COOKIE|curl /, IN_COOKIES],
  [/[\s"'](?:-[uUpPawkt]|\/p |--(?:user|proxy-user|auth|password-stdin|with-token))/, IN_COMMANDS],
  [/add-mask/, [{ pattern: /add-mask(?:::|\])(\S{4,4000})/g }]],
];

const COMMAND_WITHIN = 1_000;
/** A `;` also parts cookies, so it ends a command only where no `name=` follows it. */
const END_OF_COMMAND = / (?:&&|\|\|?) |; (?![\w.-]{1,60}(?:=|$)|HttpOnly|Secure)/;

function commandBefore(text: string, index: number): string {
  return lineBefore(text, index, COMMAND_WITHIN).split(END_OF_COMMAND).at(-1) ?? '';
}

export const findPassedValues: SecretFinder = (text, found) => {
  for (const [hint, places] of PLACES) {
    if (!hint.test(text)) continue;
    for (const { pattern, after, holds } of places) {
      forEachMatch(pattern, text, (match) => {
        const value = match[1] ?? '';
        if (isPlaceholder(value) || (holds && (isReference(value) || !holds(value)))) return;
        if (!after || after.test(commandBefore(text, match.index))) found.push(endOf(match, value.length));
      });
    }
  }
};
