import { memoised } from '../base/collections.js';
import { parseScript } from '../shell/parse.js';
import type { Script } from '../shell/script.js';
import type { Step } from './steps.js';

const WORKSPACE =
  /\$\{?(?:GITHUB_WORKSPACE|PWD)\b\}?|\/(?:home|Users)\/runner\/work\/[^/\s]+\/[^/\s"']+|\/__w\/[^/\s]+\/[^/\s"']+/g;

/** What a step runs, parsed when it is first asked for. An action's name is no script. */
export const scriptOf = memoised(
  ({ script, shell, isAction }: Step): Script => parseScript(fromTheRoot(script.join('\n')), isAction ? '' : shell),
);

/** Paths into the runner's checkout, as they read from the root of any checkout. After a `cd` they would read otherwise. */
export function fromTheRoot(script: string): string {
  return /(?:^|[\s;&(])(?:cd|pushd) /.test(script) ? script : script.replace(WORKSPACE, '.');
}
