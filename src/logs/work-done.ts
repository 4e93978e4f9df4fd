import { detach } from '../text/bytes.js';
import type { LogLine } from './log-line.js';
import type { Step } from './steps.js';

/** What a step's output shows of the work that it really did. A run needs this to speak for another. */
export interface WorkDone {
  script: string;
  /** It failed, or may have, whatever became of its job. */
  failed: boolean;
  /** The packages and tasks whose results came from a cache. */
  replayed: string[];
  /** It says that it had nothing to do, or took everything from a cache. */
  didNothing: boolean;
}

/** How Turborepo, Nx, Go, Gradle and Bazel report one package or task. `cached` is captured when they did not run it. */
const UNITS: readonly RegExp[] = [
  /^(?:(?<unit>\S{1,120}): )?cache (?:(?<cached>hit)|miss|bypass)[, ]/,
  /^(?:##\[group\])?\W{0,6}> nx run (?<unit>\S{1,120})(?<cached> +\[.{0,40}cache)?/,
  /^ok\s+(?<unit>\S{1,200})\s+(?:(?<cached>\(cached\))|\d)/,
  /^> Task (?<unit>\S{1,120})(?:(?<cached> (?:UP-TO-DATE|FROM-CACHE|NO-SOURCE|SKIPPED))|$)/,
  /^(?<unit>\/\/\S{1,200}) +(?<cached>\(cached\) )?PASSED/,
];
const MAY_NAME_A_UNIT = /cache|^ok\s|^> Task |nx run |^\/\//;
const NOTHING_TO_DO =
  /^\W{0,6}(?:NX +)?(?:no (?:tests?|tasks?|projects?|packages?|(?:relevant |affected )?(?:files|changes))\b.{0,40}\b(?:found|ran|run|executed|matched|affected|changed|detected|to (?:test|lint|check))|nothing to (?:test|lint|check)|skipping\b.{0,60}\b(?:tests?|lint|checks?)\b.{0,60}\b(?:no|only|unchanged|cache))\b|no tests ran in/i;
/** A step that says it has nothing to do and then prints more than this has found other work. */
const MOST_IDLE_LINES = 15;
const MOST_UNITS = 2_000;

export function workDoneIn({ step, lines }: { step: Step; lines: readonly LogLine[] }): WorkDone {
  const units = lines.flatMap(({ text }, at) => {
    const found = MAY_NAME_A_UNIT.test(text) ? UNITS.map((pattern) => pattern.exec(text)?.groups).find(Boolean) : null;
    // In a group of its own, a task is named by the line above.
    return found ? { name: found.unit ?? lines[at - 1]?.bare ?? '', isCached: found.cached !== undefined } : [];
  });
  const isIdle = lines.length <= MOST_IDLE_LINES && lines.some(({ bare }) => NOTHING_TO_DO.test(bare));
  return {
    script: step.script.join('\n'),
    // An action fails with a mark on its last line, and no exit code.
    failed: step.exitCode !== null || step.mayHaveFailed || (step.isAction && step.failedAt === lines.at(-1)?.number),
    replayed: units.flatMap(({ name, isCached }) => (isCached && name ? detach(name) : [])).slice(0, MOST_UNITS),
    didNothing: units.length > 0 ? units.every(({ isCached }) => isCached) : isIdle,
  };
}
