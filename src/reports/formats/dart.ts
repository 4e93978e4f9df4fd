import * as z from 'zod';
import { KiB } from '../../text/bytes.js';
import { forEachLine, startOf } from '../../text/lines.js';
import type { Chunks } from '../../text/text-stream.js';
import { type FailedCase, READ_CHARACTERS } from '../failed-case.js';
import { someNumber, someText } from '../json/format.js';
import type { TestRun } from '../test-run.js';

const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('start') }),
  z.object({ type: z.literal('suite'), suite: z.object({ id: z.number(), path: someText }) }),
  z.object({
    type: z.literal('testStart'),
    test: z.object({ id: z.number(), name: someText, suiteID: someNumber, line: someNumber, root_line: someNumber }),
  }),
  z.object({ type: z.literal('print'), testID: z.number(), message: someText }),
  z.object({ type: z.literal('error'), testID: z.number(), error: someText, stackTrace: someText }),
  z.object({
    type: z.literal('testDone'),
    testID: z.number(),
    result: someText,
    hidden: z.boolean().catch(false),
    skipped: z.boolean().catch(false),
  }),
  z.object({ type: z.literal('done'), success: z.boolean().nullable().catch(null) }),
]);

type Event = z.infer<typeof eventSchema>;

interface Test extends FailedCase {
  printed: string;
  errors: string;
  state: 'running' | 'passed' | 'not-counted' | 'failed';
}

const LONGEST_EVENT = 512 * KiB;
/** A test can still fail after it has passed, so the latest are remembered by name. */
const MOST_REMEMBERED = 2_000;
/** The runner presents loading a file, and a group's set-up and tear-down, as tests. */
const NOT_A_TEST = /^loading \S.*\.dart$|\((?:setUpAll|tearDownAll)\)$/;
/** A Flutter widget test prints its exception under a banner, and then throws only this. */
const SEE_ABOVE = 'Test failed. See exception logs above.';
const FLUTTER_BANNER = /^═{1,5}╡ EXCEPTION CAUGHT BY .*\n(?:The following [^:]{1,300}:\n)?/m;
const RUNNERS_FRAME = /^(?:#\d{1,4} .{0,300}\()?package:(?:test_api|test_core|matcher|flutter_test|mockito)\b.*\n/gm;
/** The first line alone would make every mismatch with one expectation read the same. */
const EXPECTED_THEN_ACTUAL = /^( {0,4}Expected: .{0,200})\n {0,6}(?=Actual: )/m;

/** What `dart test --reporter json` and `flutter test --machine` write: one event on each line. */
export async function readDart(chunks: Chunks, run: TestRun): Promise<void> {
  const reader = new EventReader(run);
  await forEachLine(chunks, (line) => reader.push(line), LONGEST_EVENT);
  reader.endRun();
  if (reader.cutOff) run.cutOff = 'is cut off before its run ends';
}

class EventReader {
  cutOff = false;
  private readonly paths = new Map<number, string>();
  private readonly running = new Map<number, Test>();
  /** The newer first. */
  private ended = [new Map<number, Test>(), new Map<number, Test>()] as const;
  private isOpen = false;
  private failuresBefore = 0;

  constructor(private readonly run: TestRun) {}

  push(line: string): void {
    if (!line.startsWith('{')) return;
    try {
      const event = eventSchema.safeParse(JSON.parse(line));
      if (event.success) this.read(event.data);
    } catch {
      this.cutOff ||= /^\{(?:"|$)/.test(line);
    }
  }

  /** A tool that tests several packages writes their runs one after another, and each numbers its tests anew. */
  endRun(): void {
    this.cutOff ||= this.isOpen;
    for (const test of this.running.values()) if (test.errors) this.fail(test);
    for (const byId of [this.paths, this.running, ...this.ended]) byId.clear();
    this.failuresBefore = this.run.failures.length;
  }

  private read(event: Event): void {
    if (event.type === 'start') {
      this.endRun();
      this.isOpen = true;
    } else if (event.type === 'suite') {
      this.paths.set(event.suite.id, event.suite.path);
    } else if (event.type === 'testStart') {
      const { id, name, suiteID: suite, line, root_line: lineInSuite } = event.test;
      const place = { path: this.paths.get(suite), line: lineInSuite || line };
      this.running.set(id, { name, ...place, printed: '', errors: '', state: 'running' });
    } else if (event.type === 'print') {
      const test = this.running.get(event.testID);
      if (test) test.printed = `${test.printed}${event.message}\n`.slice(-READ_CHARACTERS);
    } else if (event.type === 'error') {
      this.addError(event.testID, `${event.error.trimEnd()}\n${event.stackTrace}`);
    } else if (event.type === 'testDone') {
      this.endTest(event);
    } else {
      this.isOpen = false;
      this.run.interrupted ||= event.success === null;
      const isExplained = [...this.running.values()].some(({ errors }) => errors);
      if (event.success === false && !isExplained && this.run.failures.length === this.failuresBefore)
        this.run.failOutsideCases({ name: 'The test run', message: 'The run failed, though no test did' });
    }
  }

  private addError(id: number, error: string): void {
    const test = this.running.get(id) ?? this.ended[0].get(id) ?? this.ended[1].get(id);
    if (!test) {
      this.run.failOutsideCases({ name: 'The test run', detail: error });
      return;
    }
    if (test.state === 'failed') return;
    const banner = error.startsWith(SEE_ABOVE) ? FLUTTER_BANNER.exec(test.printed) : null;
    const told = banner ? test.printed.slice(banner.index + banner[0].length) : error;
    const plain = startOf(told, READ_CHARACTERS).replace(RUNNERS_FRAME, '').replace(EXPECTED_THEN_ACTUAL, '$1 ');
    test.errors = startOf(`${test.errors}${plain}\n`, READ_CHARACTERS);
    if (test.state === 'passed') this.run.withdrawPass();
    if (test.state !== 'running') this.fail(test);
  }

  private endTest({ testID: id, result, hidden, skipped }: Extract<Event, { type: 'testDone' }>): void {
    const test = this.running.get(id) ?? { name: '', printed: '', errors: '', state: 'running' };
    this.running.delete(id);
    test.state = hidden || skipped ? 'not-counted' : 'passed';
    if (result !== 'success') this.fail(test);
    else if (skipped && !hidden) this.run.skip();
    // The errors of a test that ends well are those of its earlier attempts.
    else if (!hidden && test.errors) this.run.passOnRetry({ ...test, detail: test.errors });
    else if (!hidden) this.run.pass();

    if (this.ended[0].size >= MOST_REMEMBERED) this.ended = [new Map(), this.ended[0]];
    this.ended[0].set(id, { ...test, printed: '', errors: '' });
  }

  private fail(test: Test): void {
    test.state = 'failed';
    const failed = { ...test, detail: test.errors || test.printed };
    if (NOT_A_TEST.test(test.name)) this.run.failOutsideCases(failed);
    else this.run.fail(failed);
  }
}
