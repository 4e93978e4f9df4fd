import { groupBy, memoised } from '../../../base/collections.js';
import type { Change, ChangedFile } from '../../../diff/change.js';
import type { ChangeIndex } from '../../../diff/change-index.js';
import { codeHunksOf, roleOfFile } from '../../../diff/source/code-hunks.js';
import type { Line } from '../../../diff/source/code-lines.js';
import { declaredName, parameterCount } from '../../../diff/source/declarations.js';
import type { Account } from '../account.js';
import type { Tie } from './tie.js';

interface Signature {
  file: ChangedFile;
  name: string;
  line: number;
  parameters: number;
}

const WRONG_ARGUMENTS =
  /\b(?:\d{1,3}|no|few|many|enough|of|positional|keyword|required|formal) (?:arguments?|parameters?)\b|cannot be applied to|no (?:overload|suitable (?:method|constructor)|matching function)|ArgumentCountError|is undefined or private/i;
const LINES_OF_A_SIGNATURE = 15;
const MOST_SIGNATURES = 20;

/** The functions that now take another number of parameters. */
const changedSignatures = memoised(({ files }: Change) => {
  const all = files
    .filter((file) => ['source', 'test'].includes(roleOfFile(file)))
    .flatMap((file) =>
      codeHunksOf(file).flatMap(({ lines }) => {
        const side = (without: string): Signature[] => signaturesIn(lines.filter(({ sign }) => sign !== without));
        const now = side('-');
        const before = groupBy(now.length > 0 ? side('+') : [], ({ name }) => name);
        return now.filter(({ name, parameters }) => before.get(name)?.every((old) => old.parameters !== parameters));
      }),
    );
  return { byName: groupBy(all, ({ name }) => name), byCount: groupBy(all, ({ parameters }) => parameters) };
});

function signaturesIn(lines: readonly Line[]): Signature[] {
  return lines.flatMap(({ file, code, number: line }, at) => {
    const name = code.includes('(') ? declaredName(code) : undefined;
    if (!name) return [];
    const text = lines.slice(at, at + LINES_OF_A_SIGNATURE).map((each) => each.code);
    const parameters = parameterCount(text.join(' '), name);
    return parameters === null ? [] : { file, name, line, parameters };
  });
}

/** A call with the wrong number of arguments, and a changed function that has its name or takes the number that it wanted. */
export function signatures({ failure: { message }, lines }: Account, { change }: ChangeIndex): Tie[] {
  if (!WRONG_ARGUMENTS.test(message)) return [];
  const { byName, byCount } = changedSignatures(change);
  const names = new Set([message, ...lines].join('\n').match(/[A-Za-z_$][\w$]*/g));
  // A method's count leaves out `self`.
  const counts = new Set(message.match(/\b\d{1,2}\b/g)?.flatMap((count) => [Number(count), Number(count) + 1]));
  const few = (found: Signature[] = []): Signature[] => (found.length > MOST_SIGNATURES ? [] : found);
  return [
    ...[...names]
      .flatMap((name) => few(byName.get(name)))
      .map(({ file, line }): Tie => ({ kind: 'signature-by-name', file, line })),
    ...[...counts]
      .flatMap((count) => few(byCount.get(count)))
      .map(({ file, line }): Tie => ({ kind: 'signature-by-count', file, line })),
  ];
}
