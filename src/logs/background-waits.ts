import { detach } from '../text/bytes.js';
import { timeOf } from './log-line.js';

/** The runner's wait for background steps, or its cancelling of them. */
export interface Wait {
  from: number;
  to: number;
  startedAt: number;
  endedAt: number;
  members: string[];
  failed: string[];
}

const WAIT_STARTS = /^(?:Waiting for (?:all )?|Cancelling )background step\(s\)/;
const WAIT_ENDS = /^Finished (?:waiting for (?:all )?|cancelling )background step\(s\)/;
const WAIT_RESULT = /^ {2}(.{1,300}): (Succeeded|Failed|Canceled|Skipped|Unknown)$/;
const MOST_WAITS = 100;

export class BackgroundWaits {
  readonly waits: Wait[] = [];
  /** The wait whose results are being listed. */
  reporting: Wait | undefined;

  constructor(private readonly onEnd: (line: number, time: number) => void) {}

  /** Takes the line if it starts a wait, ends one, or gives one of its results. */
  take(raw: string, text: string, number: number): boolean {
    const [, name, result] = (this.reporting && WAIT_RESULT.exec(text)) || [];
    if (name && this.reporting && this.reporting.members.length < MOST_WAITS) {
      this.reporting.members.push(detach(name));
      if (result === 'Failed') this.reporting.failed.push(detach(name));
      return true;
    }
    this.reporting = undefined;
    if (WAIT_STARTS.test(text) && this.waits.length < MOST_WAITS) {
      const startedAt = timeOf(raw);
      this.waits.push({ from: number, to: Infinity, startedAt, endedAt: startedAt, members: [], failed: [] });
      return true;
    }
    const wait = this.waits.at(-1);
    if (wait?.to !== Infinity || !WAIT_ENDS.test(text)) return false;
    this.reporting = Object.assign(wait, { to: number, endedAt: timeOf(raw) });
    this.onEnd(number, wait.endedAt);
    return true;
  }
}
