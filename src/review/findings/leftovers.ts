import { indentOf } from '../../diff/source/code-lines.js';
import { anyOf, type Detector, findingAt, perFile } from './detector.js';
import { above } from './surroundings.js';

const CONFLICT = /^(?:<<<<<<<|>>>>>>>) \S/;
/** These hold such lines on purpose. */
const SAMPLES = /\.(?:patch|diff|snap|golden)$|(?:^|\/)(?:fixtures?|testdata)\//;

const DEBUGGING = anyOf(
  /^(debugger);?$|^(binding\.(?:pry|irb)|byebug)$|^(breakpoint\(\))$|\b(i?pdb\.set_trace\(\))|^(IEx\.pry)\b/,
  /(?:^|[ (])(dbg!)\(|^(?=dd\(\$)(dd)|^(var_dump)\(|^(Debugger\.(?:Break|Launch)\(\))|^await (page\.pause\(\))/,
  /^(console\.log|print|puts|fmt\.Println|System\.out\.println)[( ]["'`](?:here|HERE|DEBUG\b|XXX|asdf|>>>|test["'`])/,
);

const EVERY_AREA = ['code', 'ui', 'config', 'workflow', 'test', 'docs', 'aside', 'lock'] as const;

export const LEFTOVERS: Detector[] = [
  {
    code: 'conflict_marker',
    topic: 'leftover',
    floor: 'high',
    scans: Object.fromEntries(EVERY_AREA.map((area) => [area, [CONFLICT]])),
    find: (change) =>
      change
        .in(...EVERY_AREA)
        .filter(({ path }) => !SAMPLES.test(path))
        .flatMap((edit) =>
          edit
            .matching('+', CONFLICT)
            .slice(0, 1)
            // Git writes its markers at the margin. One that is indented, or that opens a block of code or a string, is a quotation.
            .filter((line) => indentOf(line) === 0 && !/^(?:```|~~~)|(?:`|"""|''')$/.test(above(line)[0]?.text ?? ''))
            .map((line) => findingAt(line, 'leaves a conflict marker')),
        ),
  },
  {
    code: 'debug_statement',
    topic: 'leftover',
    floor: 'medium',
    scans: { code: [DEBUGGING], ui: [DEBUGGING], test: [DEBUGGING] },
    find: (change) =>
      perFile(
        change
          .named('+', DEBUGGING, 'code', 'ui', 'test')
          .filter(({ line }) => !SAMPLES.test(line.file.path) && !change.hasMoved(line, ['code', 'ui', 'test'])),
        (names) => `leaves ${names} from debugging`,
      ),
  },
];
