import { fileName } from '../../text/paths.js';

interface Syntax {
  files: RegExp;
  /** Each starts a comment that runs to the end of the line. */
  markers: readonly string[];
  block?: readonly [open: string, close: string];
}

const C_BLOCK = ['/*', '*/'] as const;

const SYNTAXES: readonly Syntax[] = [
  {
    files:
      /\.(?:[cm]?[jt]sx?|vue|svelte|java|kts?|scala|groovy|gradle|go|rs|[ch](?:c|pp|xx)?|mm?|cs|fs|swift|dart|zig|proto|s[ac]ss|less|json[c5]|sol|prisma|bicep)$|^go\.mod$|^(?:[jt]sconfig|\.eslintrc).*\.json$/,
    markers: ['//'],
    block: C_BLOCK,
  },
  { files: /\.(?:php|tf|tfvars|hcl)$/, markers: ['//', '# '], block: C_BLOCK },
  {
    files:
      /\.(?:pyi?|rb|rake|gemspec|exs?|p[lm]|[rR]|jl|nix|(?:ba|z)?sh|ps1|ya?ml|toml|ini|cfg|conf|properties|cmake|mk|bzl|txt|in|service|tpl|j2)$|^(?:(?:Make|Docker|Container|Gem|Rake|Pip|Proc|Caddy)file|\.\w+$)/,
    markers: ['#'],
  },
  { files: /\.(?:sql|lua|hs|elm)$/, markers: ['--'], block: C_BLOCK },
  { files: /\.css$/, markers: [], block: C_BLOCK },
  { files: /\.(?:xml|html?|[cf]sproj|props|svg)$/, markers: [], block: ['<!--', '-->'] },
];

/** Written as comments, but read by the compiler or the shell. */
const DIRECTIVE = /^(?:#!|\/\/go:|\/\/ \+build|\/\/\/ <reference|\/\/ @ts-|# frozen_string_literal)/;
const DOCSTRING_QUOTES = /"""|'''/g;
/** Five plain words in a row, or the markup of Python's documentation. */
const DOCSTRING_LINE =
  /^(?:[A-Z][a-z]{0,20}(?: [a-z]{1,20},?){4}|:(?:param|returns?|raises?|r?type)\b|\.\. \w+::|>>> )/;

/** The code in some lines of a file, without comments. A hunk can start anywhere, so it may well start inside one. */
export function codeOf(written: readonly string[], path: string): string[] {
  const name = fileName(path);
  const { markers = [], block } = SYNTAXES.find(({ files }) => files.test(name)) ?? {};
  const lines = /\.pyi?$/.test(name) ? withoutDocstrings(written) : written;
  let inBlock = block !== undefined && startsInBlock(lines, block);
  return lines.map((line) => {
    const text = line.trimStart();
    if (block && (inBlock || text.startsWith(block[0]))) {
      const end = line.indexOf(block[1]);
      inBlock = end < 0;
      return inBlock ? '' : line.slice(end + block[1].length).trimEnd();
    }
    if (!markers.some((marker) => text.includes(marker)) || DIRECTIVE.test(text)) return line.trimEnd();
    return line.slice(0, commentStart(line, markers)).trimEnd();
  });
}

function startsInBlock(lines: readonly string[], [open, close]: readonly [string, string]): boolean {
  const first = lines.find((line) => line.includes(open) || line.trimEnd().endsWith(close));
  if (first !== undefined) return !first.includes(open);
  return open === '/*' && lines.every((line) => /^\s*(?:\*(?: |$)|$)/.test(line));
}

function commentStart(line: string, markers: readonly string[]): number {
  let quote: string | null = null;
  for (let at = 0; at < line.length; at++) {
    const character = line.charAt(at);
    if (character === '\\') at++;
    else if (quote) quote = character === quote ? null : quote;
    else if ('"\'`'.includes(character)) quote = character;
    else if (line.charAt(at - 1).trim() === '' && markers.some((marker) => line.startsWith(marker, at))) return at;
  }
  return line.length;
}

/** Other strings in triple quotes are data, and stay. */
function withoutDocstrings(lines: readonly string[]): string[] {
  const quotesIn = (line: string): number => line.match(DOCSTRING_QUOTES)?.length ?? 0;
  const opensAt = (at: number): boolean =>
    /^\s*r?(?:"""|''')/.test(lines[at] ?? '') && /^$|:$|^#/.test(lines[at - 1]?.trim() ?? '');
  const first = lines.findIndex((line) => quotesIn(line) > 0);
  const isProse = (some: readonly string[]): boolean => some.some((line) => DOCSTRING_LINE.test(line.trim()));
  let inDocstring =
    first < 0 ? isProse(lines) : /^\s*(?:"""|''')\s*$/.test(lines[first] ?? '') && isProse(lines.slice(0, first));
  let inData = false;
  return lines.map((line, at) => {
    const toggles = quotesIn(line) % 2 === 1;
    if (inDocstring || (!inData && opensAt(at))) {
      inDocstring = inDocstring !== toggles;
      return '';
    }
    inData = inData !== toggles;
    return line;
  });
}
