/** Just enough of a POSIX shell's syntax to take a command apart, and to keep a value from acting as part of one. */

const WORD_OR_OPERATOR =
  /&&|\|\|?|;|\d?>>?(?:&\d|\s*[^\s;&|]+)|(?:"(?:\\.|[^"\\])*"|'[^']*'|\$\([^)]*\)|\\.|[^\s"'\\;&|>])+/g;
const OPERATOR = /^(?:&&|\|\|?|;)$/;
const REDIRECTION = /^\d?>/;
const KEYWORD = /^(?:if|then|else|do|!)$/;
const LONGEST_LINE = 1_000;

/** Each simple command of a line, as its words. They keep their quotes, and redirections are left out. */
export function commandsOn(line: string): string[][] {
  if (line.length > LONGEST_LINE) return [];
  const commands: string[][] = [[]];
  for (const word of line.match(WORD_OR_OPERATOR) ?? []) {
    const current = commands.at(-1) ?? [];
    if (word.startsWith('#')) break;
    if (OPERATOR.test(word)) commands.push([]);
    else if (!REDIRECTION.test(word) && !(current.length === 0 && KEYWORD.test(word))) current.push(word);
  }
  return commands.filter((words) => words.length > 0);
}

/** A script's lines, with each continued line joined to the one before it. */
export function joinedLines(script: readonly string[]): string[] {
  return script
    .join('\n')
    .replace(/ *\\\n */g, ' ')
    .split('\n')
    .map((line) => line.trim());
}

export function unquoted(word: string): string {
  return word.replace(/^(["'])(.*)\1$/, '$2');
}

/** Inside single quotes nothing is special, so only a single quote needs care. */
export function shellWord(value: string): string {
  if (/^[\w@+:,./-][\w@+:,./=-]*$/.test(value)) return value;
  const [, option = '', rest = value] = /^(--?[\w.-]+=)(.+)$/s.exec(value) ?? [];
  return `${option}'${rest.replaceAll("'", String.raw`'\''`)}'`;
}
