import { endOf, forEachMatch, lineBefore, type SecretFinder } from './span.js';
import { isPlaceholder, isReference, looksChosen, looksGenerated, looksIssued } from './value-shapes.js';

/** A place where a secret has no name of its own. The pattern ends with the value, which is its one group. */
type Place = readonly [pattern: RegExp, holds?: (value: string, line: string) => boolean];

/** With no name to go by, a word must also be unlike a package, a host, a branch or a hash. */
const standsOut = (value: string): boolean =>
  looksChosen(value) &&
  !/^[\da-f]+$|[/=:;()[\]{}<>,]|\.[a-z]+$|^[a-z\d]*[_.-][a-z\d_.-]*$|^[A-Za-z]+(?:[_.-]\w+)+$/.test(value);

/** A word of a shell command, up to its closing quote if it has one. */
const WORD = String.raw`["']?((?<=")[^"\n]{3,500}|(?<=')[^'\n]{3,500}|(?<!["'])[^\s"'\\|-][^\s"'\\|]{2,500})`;
const FLAG = String.raw`[\s"'][-/]`;
/** Between a flag and its value, in a command line or in a list of arguments. */
const THEN = `(?:[ =:]|["'], ?)?`;
const pattern = (...parts: string[]): RegExp => new RegExp(parts.join(''), 'gm');
const { raw } = String;

const NAMES_A_USER = /[\s"'](?:-u|(?:-[uUD]|\/u|--user(?:name)?)(?:[ =:]|["'], ?))["']?[\w@=,$]+(?:[\s"']|$)/;
const SIGNS_IN = /^(?:(?! -).)*(?:login|\Bpass|key|sign|ssl|sql|redis|ldap|zip|security)/i;
/** To these, `-p` is a folder, a package, a profile or a project. */
const BUILDS = /\b(?:mkdir|cargo|mvnw?|gradlew?|tsc|npx|compose|pytest|go)\b/;
const READS_A_SECRET = raw`(?:login|passw|passphrase|token|secret|auth|kinit|sudo -S)`;
const ECHO = raw`\b(?:echo(?: -n)?|printf(?: ["']?%s\S{0,4})?) `;
const TRACED_LOGIN = raw`\+ .{0,200}(?:-stdin|-token|-fd 0|passwd)\b`;

/** Each group is searched only in a text that has its hint. */
const PLACES: ReadonlyArray<readonly [hint: RegExp, ...places: Place[]]> = [
  // A user and a password before a host. The password may hold `@` itself, so it runs to the last one.
  [
    /@/,
    [/:\/\/[^\s/:"'<>[]{0,100}:(?!\d{1,5}[?#,])([^\s/"'<>]{3,500})(?=@(?!sha256:)[\w[$*{/-])/g],
    [/:\/\/[^\s/:@"'<>[]{1,100}:(?!\d{1,5}[/?#])([^\s@"'<>]{3,200})(?=@[\w-]{1,63}[.:/])/g, looksGenerated],
    [/:\/\/([\w.~%+=-]{16,500})(?=(?::[^\s/@]{0,100})?@)/g, looksGenerated],
    [
      /[:/]([^\s/:@"']{3,200})(?=@(?<=(?<![\w@/.-])(?!mailto)\w{1,60}[:/]\1@)(?!v\d|sha\d|main|master|latest|[\da-f]{7})[a-z/])/g,
      (value, line) => standsOut(value) || /@(?:tcp|unix)\(|jdbc:/.test(line),
    ],
  ],
  // The same pair after a flag, which may end a cluster such as `-sSfu`, and a password after a flag of one letter.
  [
    /[\s"'][-/][A-Za-z-]/,
    [
      pattern(
        raw`${FLAG}(?:[a-zA-Z]{0,6}[uUaA]|-[a-z-]{0,12}(?:user|auth))`,
        THEN,
        raw`["']?[\w@.\\-]{0,100}[:%,]([^\s"'\\]{3,500})`,
      ),
      (value, line) => standsOut(value) || (/curl|http/.test(line) && !/docker/.test(line) && !isReference(value)),
    ],
    [
      pattern(raw`${FLAG}(?:(?<=-)[pP](?!ass|w[ d])|p(?=[ :]))`, THEN, WORD),
      (value, line) =>
        !BUILDS.test(line) &&
        (standsOut(value) ||
          (/^(?=.*[a-z])[^:/]{4,}$/i.test(value) &&
            !isReference(value) &&
            (NAMES_A_USER.test(line) || SIGNS_IN.test(line)))),
    ],
    [
      pattern(raw`${FLAG}[akw](?: |["'], ?)`, WORD),
      (value, line) => standsOut(value) && (NAMES_A_USER.test(line) || SIGNS_IN.test(line)),
    ],
  ],
  // The pair as the last words of a command that speaks of users, as the arguments of a call, and in a password file.
  [
    /login|auth|basic|user|passw|secret|cred|config|connect|:\d{4}:/i,
    [
      pattern(
        raw`(?:login|auth|basic|add.?user|user:|passw(?:or)?d|[sS]ecret|SecureString|config(?= \S+ \w+:))\S{0,60}(?: (?!(?:for|to|in|of|at|with|the|is|as|by|on|from|user) )[^\s|]{1,60}){0,4}? (?:\w{1,40}:)?(?=\S{0,200}[\d!#$%^&*])`,
        WORD,
        raw`(?=["']?(?:$| -| [|&>]))`,
      ),
      (value, line) => standsOut(value) && /^(?:\++ |\$ |[a-z][\w.-]* |.*Command failed: )/.test(line),
    ],
    [
      /(?:auth|credential|login|connect)\w{0,20}[=(]{1,2}(?:[^()\n]{1,100}, )?["'][^"'\n]{0,100}["'], ?["']([^"'\s]{3,500})(?=["']\))/gi,
    ],
    [/:\d{4,5}:[\w*]{1,60}:\w{1,60}:(\S{4,200})$/gm, standsOut],
  ],
  // A value that is piped into a login. A shell traces the two ends of a pipe on lines of their own, in either order.
  [
    /echo |printf |<<</,
    [pattern(ECHO, WORD, raw`(?=["']? ?\| ?(?!tee|grep|sed)[^|\n]{0,200}`, READS_A_SECRET, ')')],
    [pattern(READS_A_SECRET, '.{0,200}<<< ?(?![A-Z]+!)', WORD)],
    [pattern(raw`\+ `, ECHO, WORD, raw`(?=["']?\n(?:\+.*\n)?\+*`, TRACED_LOGIN, ')'), (value) => !value.includes(' ')],
    [pattern(TRACED_LOGIN, raw`.*\n\++ `, ECHO, WORD), looksChosen],
  ],
  [
    /identified/i,
    [/\bIDENTIFIED (?:WITH \w{1,40} )?BY ["']?([^"'\s;]{3,200})/gi, (_, line) => /user|grant|role/i.test(line)],
  ],
  [
    /Bearer|Basic/,
    [/\bBearer[ +]([\w.+/=~-]{16,8000})/g, (value) => /\d/.test(value) || looksGenerated(value)],
    [
      /\bBasic[ +]([A-Za-z\d+/]{8,2000}={0,2})/g,
      (value) => /^[ -9;-~]*:[ -~]*$/.test(Buffer.from(value, 'base64').toString('latin1')),
    ],
  ],
  [
    /[Cc]ookie|COOKIE| -b /,
    [
      /=(?<=[\s"'[:;][\w.-]{1,60}=)"?([^\s;,"'\\\]]{8,4000})/g,
      (value, line) =>
        /cookie["']?(?:[:=,]| =>| ["'])|curl.* -b /i.test(line) && (looksIssued(value) || looksChosen(value)),
    ],
  ],
  [/add-mask/, [/add-mask(?:::|\])(\S{4,4000})/g]],
];

const COMMAND_WITHIN = 500;
const END_OF_COMMAND = / (?:&&|\|\|?) |\n/;

export const findPassedValues: SecretFinder = (text, found) => {
  for (const [hint, ...places] of PLACES) {
    if (!hint.test(text)) continue;
    for (const [pattern, holds] of places) {
      forEachMatch(pattern, text, (match) => {
        const { 1: value = '', index } = match;
        const before = lineBefore(text, index, COMMAND_WITHIN).split(END_OF_COMMAND).at(-1);
        const after = text.slice(index, index + COMMAND_WITHIN).split(END_OF_COMMAND, 1)[0];
        if (!isPlaceholder(value) && (holds?.(value, `${before}${after}`) ?? true))
          found.push(endOf(match, value.length));
      });
    }
  }
};
