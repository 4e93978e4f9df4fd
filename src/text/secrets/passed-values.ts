import { endOf, forEachMatch, lineBefore, type SecretFinder } from './span.js';
import { isPlaceholder, isReference, looksChosen, looksGenerated } from './value-shapes.js';

/** A place where a secret has no name of its own. The pattern ends with the value, which is its one group. */
type Place = readonly [pattern: RegExp, holds?: (value: string, command: string) => boolean];

const { raw } = String;

/** With no name to go by, a word must also be unlike a package, a host, a branch or a hash. */
const standsOut = (value: string): boolean =>
  looksChosen(value) &&
  !/^[\da-f]+$|[/=:;()[\]{}<>,]|\.[a-z]+$|^[a-z\d]*[_.-][a-z\d_.-]*$|^[A-Za-z]+(?:[_.-]\w+)+$/.test(value);

/** A word of a shell command, up to its closing quote if it has one. */
const WORD = raw`["']?((?<=")[^"\n]{3,500}|(?<=')[^'\n]{3,500}|(?<!["'])[^\s"'\\|-][^\s"'\\|]{2,500})`;
const FLAG = raw`[\s"'][-/]`;
/** Between a flag and its value, in a command line or in a list of arguments. */
const THEN = `(?:[ =:]|["'], ?)?`;
const pattern = (...parts: string[]): RegExp => new RegExp(parts.join(''), 'gm');

/** A command that names a user, or whose program or verb deals in passwords. */
const SIGNS_IN =
  /[\s"'](?:-u|(?:-[uUD]|\/u|--user(?:name)?)(?:[ =:]|["'], ?))["']?[\w@=,$]+(?:[\s"']|$)|(?:^|[\s"'])\w*(?:login|\Bpass|keychain|sign|ssl|sql|redis|ldap|zip|nuget)[\w-]*["']?,? /;
/** To these, `-p` is a folder, a package, a profile or a project. */
const BUILDS = /\b(?:mkdir|cargo|mvnw?|gradlew?|tsc|npx|compose|docker run|pytest|go|g?cc|clang)\b/;
const LOGIN = '(?:login|passw|passphrase|token|secret|auth|kinit|sudo -S)';
const ECHO = raw`\b(?:echo(?: -n)?|printf(?: ["']?%s\S{0,4})?) `;
const TRACED_LOGIN = raw`\+ .{0,200}(?:-stdin|-token|-fd 0|passwd)\b`;

function followsPasswordFlag(value: string, command: string): boolean {
  const [signsIn, builds] = [SIGNS_IN.test(command), BUILDS.test(command)];
  if (standsOut(value)) return signsIn || !builds;
  return signsIn && !builds && /^(?=.*[a-z])[^:/]{4,}$/i.test(value) && !isReference(value);
}

const PLACES: readonly Place[] = [
  // A user and a password before a host. The password may hold `@` itself, so it runs to the last one.
  [/:\/\/[^\s/:"'<>[]{0,100}:(?!\d{1,5}[?#,])([^\s/"'<>]{3,500})(?=@(?!sha256:)[\w[$*{/-])/g],
  [/:\/\/[^\s/:@"'<>[]{1,100}:(?!\d{1,5}[/?#])([^\s@"'<>]{3,200})(?=@[\w-]{1,63}[.:/])/g, looksGenerated],
  [/:\/\/([\w.~%+=-]{16,500})(?=(?::[^\s/@]{0,100})?@)/g, looksGenerated],
  [
    /[:/]([^\s/:@"']{3,200})(?=@(?<=(?<![\w@/.-])(?!mailto)\w{1,60}[:/]\1@)(?!v\d|sha\d|main|master|latest|[\da-f]{7})[a-z/])/g,
    (value, command) => standsOut(value) || /@(?:tcp|unix)\(|jdbc:/.test(command),
  ],
  // The same pair after a flag, which may end a cluster such as `-sSfu`.
  [
    pattern(FLAG, '(?:[a-zA-Z]{0,6}[uUaA]|-[a-z-]{0,12}(?:user|auth))', THEN, raw`["']?[\w@.\\-]{0,100}[:%,]`, WORD),
    (value, command) => standsOut(value) || (/^(?!.*docker).*(?:curl|http)/.test(command) && !isReference(value)),
  ],
  // A password after a flag of one letter.
  [pattern(FLAG, '(?:(?<=-)[pP](?!ass|w[ d])|p(?=[ :]))', THEN, WORD), followsPasswordFlag],
  [pattern(FLAG, `[akw](?: |["'], ?)`, WORD), (value, command) => standsOut(value) && SIGNS_IN.test(command)],
  // A password as the last argument of a command or a call that speaks of users, and in a password file.
  [
    pattern(
      raw`(?:login|auth|basic|add.?user|user:|passw(?:or)?d|[sS]ecret|SecureString|config(?= \S+ \w+:))\S{0,60}`,
      raw`(?: (?!(?:for|to|in|of|at|with|the|is|as|by|on|from|user) )[^\s|]{1,60}){0,4}? (?:\w{1,40}:)?`,
      raw`(?=\S{0,200}[\d!#$%^&*])${WORD}(?=["']?(?:$| -| [|&>]))`,
    ),
    (value, command) => standsOut(value) && /^(?:\++ |\$ |[a-z][\w.-]* |\w+-\w+ |.*Command failed: )/.test(command),
  ],
  [
    /(?:auth|credential|login|connect)\w{0,20}[=(]{1,2}(?:[^()\n]{1,100}, )?["'][^"'\n]{0,100}["'], ?["']([^"'\s]{3,500})(?=["']\))/gi,
  ],
  [/:\d{4,5}:[\w*]{1,60}:\w{1,60}:(\S{4,200})$/gm, standsOut],
  [/IDENTIFIED (?:WITH \w{1,40} )?BY ["']?([^"'\s;]{3,200})/gi, (_, command) => /user|grant|role/i.test(command)],
  // A value that is piped into a login. A shell traces the two ends of a pipe on lines of their own, in either order.
  [pattern(ECHO, WORD, raw`(?=["']? ?\|(?! ?(?:tee|grep|sed))[^|\n]{0,200}${LOGIN})`)],
  [pattern('<<< ?(?![A-Z]+!)', WORD), (_, command) => new RegExp(LOGIN).test(command)],
  [pattern(raw`\+ `, ECHO, WORD, raw`(?=["']?\n(?:\+.*\n)?\+*${TRACED_LOGIN})`), (value) => !value.includes(' ')],
  [pattern(TRACED_LOGIN, raw`.*\n\++ `, ECHO, WORD), looksChosen],
  // A pair in base64, a cookie, and a value that the runner is told to mask.
  [/Basic[ +]([A-Za-z\d+/]{8,2000}={0,2})/g, (value) => /^[ -9;-~]*:[ -~]*$/.test(`${Buffer.from(value, 'base64')}`)],
  [
    /=(?<=[\s"'[:;][\w.-]{1,60}=)"?([^\s;,"'\\\]]{8,4000})/g,
    (value, command) => /cookie["']?(?:[:=,]| =>| ["'])|curl.* -b /i.test(command) && looksChosen(value),
  ],
  [/add-mask(?:::|\])(\S{4,4000})/g],
];

const COMMAND_WITHIN = 500;
const END_OF_COMMAND = / (?:&&|\|\|?) |\n/;

export const findPassedValues: SecretFinder = (text, found) => {
  for (const [pattern, holds] of PLACES) {
    forEachMatch(pattern, text, (match) => {
      const { 1: value = '', index } = match;
      const before = lineBefore(text, index, COMMAND_WITHIN).split(END_OF_COMMAND).at(-1);
      const command = `${before}${text.slice(index, index + COMMAND_WITHIN).split(END_OF_COMMAND, 1)[0]}`;
      if (!isPlaceholder(value) && (holds?.(value, command) ?? true)) found.push(endOf(match, value.length));
    });
  }
};
