import { posix } from 'node:path';
import { forEachChild, parse, type SyntaxNode } from 'unbash';
import type { Command, Script, Statement, Word } from './script.js';

/** Deeply nested substitutions take the parser seconds, so the length is capped. */
const LONGEST = 4_000;

/** PowerShell and cmd read a script of these characters as bash does. */
const SAME_IN_EVERY_SHELL = /^[\w \n"./:=,+-]*$/;

/** The only syntax whose meaning does not depend on what happens when it runs. */
const LITERAL_SYNTAX = new Set<SyntaxNode['type']>([
  ...(['Statement', 'AndOr', 'Pipeline', 'Time', 'Subshell', 'BraceGroup', 'CompoundList', 'Command'] as const),
  ...(['Assignment', 'Redirect', 'FileDescriptor', 'Word', 'Literal', 'SingleQuoted', 'DoubleQuoted', 'Glob'] as const),
]);

/** `shell` is the program that ran the script, such as `bash` or `pwsh`. */
export function parseScript(text: string, shell = 'bash'): Script {
  const isShell =
    /^(?:ba|z|da)?sh$/.test(shell) || (/^(?:pwsh|powershell|cmd)$/.test(shell) && SAME_IN_EVERY_SHELL.test(text));
  const parsed = isShell && text.length <= LONGEST ? parse(text) : null;
  // The parser carries on past an error, and what it makes of the rest is a guess.
  if (!parsed || parsed.errors?.length) return { text, readable: false, statements: [], commands: [] };

  const place: Place = { folder: '' };
  const statements = parsed.commands.map(
    (node): Statement => ({
      text: text.slice(node.pos, node.end).replace(/ *\\\n */g, ' '),
      commands: commandsIn(node, place),
      literal: isLiteral(node),
    }),
  );
  return { text, readable: true, statements, commands: statements.flatMap(({ commands }) => commands) };
}

interface Place {
  folder: string | null;
}

function commandsIn(node: SyntaxNode, outer: Place): Command[] {
  // A `cd` in brackets, a substitution or a pipeline does not outlast them.
  const hasOwnShell = node.type === 'Subshell' || node.type === 'Script' || node.type === 'Pipeline';
  const place = hasOwnShell ? { ...outer } : outer;
  const inner = childrenOf(node).flatMap((child) => commandsIn(child, place));
  if (node.type === 'TestCommand') return [{ words: testWordsOf(node), files: [], folder: place.folder }, ...inner];
  if (node.type !== 'Command') return inner;

  const words = [...node.prefix, ...(node.name ? [node.name] : []), ...node.args].flatMap(wordOf);
  const files = node.redirects.flatMap((each) => (each.type === 'Redirect' && each.target ? each.target.value : []));
  const command = { words, files, folder: place.folder };
  const [name, target] = words;
  if (name?.value === 'cd' || name?.value === 'pushd' || name?.value === 'popd')
    place.folder = target?.literal ? within(place.folder, target.value) : null;
  return [command, ...inner];
}

/** Where `path` leads from `folder`. Null when that is unknown, or outside of where the script started. */
export function within(folder: string | null, path: string): string | null {
  if (folder === null || /^[/~-]/.test(path)) return null;
  const joined = posix.join(folder, path, '.').replace(/^\.$/, '');
  return /^\.\.(?:\/|$)/.test(joined) ? null : joined;
}

function wordOf(node: SyntaxNode): Word[] {
  if (node.type === 'Word') return [{ text: node.text, value: node.value, literal: isLiteral(node) }];
  if (node.type !== 'Assignment') return [];
  const value = node.value.type === 'Word' ? `${node.name}=${node.value.value}` : node.text;
  return [{ text: node.text, value, literal: isLiteral(node) }];
}

/** `[[ -f a ]]` is given the words of `[ -f a ]`, as far as its operators go. */
function testWordsOf(node: SyntaxNode): Word[] {
  const own = node.type === 'TestCommand' ? ['[['] : node.type === 'TestUnary' ? [node.operator] : [];
  return [...own.map((text) => ({ text, value: text, literal: true })), ...childrenOf(node).flatMap(testWordsOf)];
}

function isLiteral(node: SyntaxNode): boolean {
  if (node.type === 'Statement' && node.background) return false;
  // Braces that only vary the end of a file name, as in `src/*.{js,ts}`, cannot make an option or a command.
  if (node.type === 'Word' && /^\w[\w/.*-]*\.\{\w+(?:,\w+)+\}$/.test(node.text)) return true;
  return LITERAL_SYNTAX.has(node.type) && childrenOf(node).every(isLiteral);
}

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  forEachChild(node, (child) => void children.push(child));
  return children;
}
