import { detach } from '../text/bytes.js';
import type { ErrorMark, Step } from './steps.js';

const ACTION_MARK = /^##\[(start|end)-action (?:.*;)?id=([^;\]]*)(?:;outcome=(\w+);conclusion=(\w+))?/;
const MOST_OPEN = 100;

/** Follows the runner's marks around each step of a composite action, which say how that step ended. */
export class CompositeActions {
  private readonly open: Array<{ id: string; start: number }> = [];

  constructor(
    private readonly steps: readonly Step[],
    private readonly errors: readonly ErrorMark[],
  ) {}

  get isInside(): boolean {
    return this.open.length > 0;
  }

  /** Takes the line if it is such a mark. A closing one gives its verdict to the steps since the opening one. */
  take(text: string, number: number): boolean {
    const [, edge, id = '', outcome, conclusion] = ACTION_MARK.exec(text) ?? [];
    if (!edge) return false;
    const at = this.open.findLastIndex((each) => each.id === id);
    if (edge === 'start' && this.open.length < MOST_OPEN) this.open.push({ id: detach(id), start: number });
    const [ended] = edge === 'end' && at >= 0 ? this.open.splice(at, 1) : [];
    if (!ended) return true;
    for (const step of this.steps.slice(this.steps.findLastIndex(({ start }) => start < ended.start) + 1)) {
      if (conclusion === 'success') step.verdict = 'passed';
      if (conclusion === 'failure') step.verdict ??= 'failed';
      step.mayHaveFailed ||= outcome === 'failure';
    }
    const last = this.errors.at(-1);
    if (last && last.line > ended.start && outcome === 'failure' && conclusion === 'success') last.isTolerated = true;
    return true;
  }
}
