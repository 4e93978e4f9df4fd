import { KiB } from '../../text/bytes.js';
import { forEachLine } from '../../text/lines.js';
import { gotestsumRetries } from '../../tools/report-retries.js';
import type { LineFormat } from '../line-format.js';
import { RepeatedCases } from '../retries/repeated-cases.js';
import type { TestRun } from '../test-run.js';

interface Event {
  Action: string;
  Package?: string;
  ImportPath?: string;
  FailedBuild?: string;
  Test?: string;
  Output?: string;
}

/** A package that has started, with the output of itself and of its tests that have not ended. */
interface Package {
  name: string;
  output: string;
  running: Map<string, string>;
  failed: Set<string>;
}

const LONGEST_EVENT = 512 * KiB;
const KEPT_OUTPUT = 16 * KiB;
/** Before Go 1.24, a package that did not build was reported outside the JSON. */
const NOT_BUILT = /^FAIL\s+(\S+) \[(?:build|setup) failed\]/;

export const goTest: LineFormat = {
  opening: /^\{"(?:Time|Action|ImportPath)":.*$/m,
  async read(chunks, run) {
    const reader = new EventReader(run);
    await forEachLine(chunks, (line) => reader.push(line), LONGEST_EVENT);
    reader.end();
  },
};

class EventReader {
  private readonly packages = new Map<string, Package>();
  private readonly builds = new Map<string, string>();
  private plain = '';
  private brokenEvent = false;
  private readonly cases: RepeatedCases;

  constructor(private readonly run: TestRun) {
    this.cases = new RepeatedCases(run);
  }

  push(line: string): void {
    const event = parseEvent(line);
    if (event) this.read(event);
    else if (line.startsWith('{"') || line === '{') this.brokenEvent = true;
    else this.plain = appended(this.plain, `${line}\n`);
    const name = NOT_BUILT.exec(line)?.[1];
    if (name) this.run.failOutsideCases({ name, detail: withoutHeadings(this.plain) });
    if (name) this.plain = '';
  }

  end(): void {
    this.cases.settle(gotestsumRetries);
    if (this.brokenEvent || this.packages.size > 0 || this.builds.size > 0)
      this.run.cutOff = 'is cut off before its packages end';
  }

  private read(event: Event): void {
    const { Action: action, ImportPath: built, Package: name = '', Test: test, Output: output = '' } = event;
    if (built !== undefined) {
      this.builds.set(built, appended(this.builds.get(built) ?? '', output));
      if (action === 'build-fail')
        this.run.failOutsideCases({ name: built, detail: withoutHeadings(this.builds.get(built) ?? '') });
      if (action === 'build-fail' || this.packages.size > 0) this.builds.delete(built);
      return;
    }
    this.builds.clear();
    const owner = this.packages.get(name) ?? { name, output: '', running: new Map(), failed: new Set() };
    this.packages.set(name, owner);
    const ends = action === 'pass' || action === 'fail' || action === 'skip';
    if (test === undefined && ends) this.endPackage(owner, event);
    else if (test === undefined) owner.output = appended(owner.output, output);
    else if (ends) this.endTest(owner, test, action);
    else if (action === 'run' || owner.running.has(test))
      owner.running.set(test, appended(owner.running.get(test) ?? '', output));
  }

  private endTest(owner: Package, test: string, action: string): void {
    const detail = owner.running.get(test);
    owner.running.delete(test);
    const id = { group: owner.name, name: test };
    if (action === 'pass') this.cases.add(id, 'passed');
    else if (action === 'skip') this.cases.add(id, 'skipped');
    else this.cases.add(id, owner.failed.has(`${test}/`) ? 'subtests-failed' : { name: test, detail });
    if (action === 'fail') owner.failed.add(test.slice(0, test.lastIndexOf('/') + 1));
  }

  private endPackage(owner: Package, { Action: action, FailedBuild: notBuilt }: Event): void {
    this.packages.delete(owner.name);
    if (action !== 'fail' || notBuilt) return;
    // A panic or a time limit ends the process, and with it the tests that were running.
    for (const test of [...owner.running.keys()].reverse()) this.endTest(owner, test, 'fail');
    if (owner.failed.size === 0) this.run.failOutsideCases({ name: owner.name, detail: owner.output });
  }
}

function parseEvent(line: string): Event | null {
  try {
    const event: Partial<Record<keyof Event, unknown>> = line.startsWith('{') ? JSON.parse(line) : {};
    const texts = [event.Package, event.ImportPath, event.Test, event.Output];
    return typeof event.Action === 'string' && texts.every((text) => text === undefined || typeof text === 'string')
      ? (event as Event)
      : null;
  } catch {
    return null;
  }
}

function appended(kept: string, more: string): string {
  return kept.length < KEPT_OUTPUT ? kept + more : kept;
}

function withoutHeadings(output: string): string {
  return output.replace(/^# .*\n/gm, '');
}
