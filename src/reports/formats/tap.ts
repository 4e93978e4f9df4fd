import { clean } from '../../text/clean.js';
import { forEachLine } from '../../text/lines.js';
import type { LineFormat } from '../line-format.js';
import type { TestRun } from '../test-run.js';

const POINT = /^(not )?ok(?: +\d+)?(?:$| +(?:- ?)?(.*))/;
const PLAN = /^1\.\.(\d+)\s*(?:#.*)?$/;
const DIRECTIVE = /(?:^|\s)#\s*(?:todo|skip)/i;
/** Some producers leave out the space. That is trusted only where it cannot hide a failure. */
const TIGHT_DIRECTIVE = /(?<!\\)#(?:todo|skip)\b/i;
const MOST_DETAIL_LINES = 200;

export const tap: LineFormat = {
  opening: /^(?:TAP version \d+|1\.\.\d+\s*(?:#.*)?$|(?:not )?ok(?: +\d+\b| +- |$)|# Subtest: |Bail out!)/m,
  async read(chunks, run) {
    const reader = new TapReader(run);
    await forEachLine(chunks, (line) => reader.push(clean(line)));
    reader.endDocument();
  },
};

class TapReader {
  private planned: number | null = null;
  private points = 0;
  private bailedOut = false;
  private cutOff: string | null = null;
  /** The subtests just read, which the next point that is less indented sums up. */
  private readonly nested: Array<{ indent: number; failed: boolean }> = [];
  private failing: { name: string; isCase: boolean; detail: string[] } | null = null;
  private yamlIndent: number | null = null;
  private afterPoint = false;

  constructor(private readonly run: TestRun) {}

  push(line: string): void {
    const text = line.trim();
    const indent = line.length - line.trimStart().length;
    if (this.takeYaml(line, text, indent)) return;
    const point = POINT.exec(text);
    this.afterPoint = point !== null;
    if (point) this.readPoint(point[1] === undefined, point[2] ?? '', indent);
    else if (text.startsWith('Bail out!')) this.bailOut(text);
    else if (indent === 0 && text.startsWith('TAP version') && (this.points > 0 || this.planned !== null))
      this.endDocument(false);
    else if (indent === 0 && PLAN.test(text)) this.planned = (this.planned ?? 0) + Number(PLAN.exec(text)?.[1]);
    else if (/^#(?! (?:Subtest|tests|suites|pass|fail|skip|todo|cancelled|duration_ms)\b)/.test(text))
      this.addDetail(text.replace(/^#\s*/, ''));
  }

  endDocument(isLast = true): void {
    this.settle();
    if (!this.bailedOut && (this.planned !== this.points || this.nested.length > 0 || this.yamlIndent !== null)) {
      this.cutOff =
        this.planned === null ? 'is cut off before its plan' : `plans ${this.planned} tests, but holds ${this.points}`;
    }
    [this.planned, this.points, this.bailedOut] = [null, 0, false];
    if (isLast) this.run.cutOff = this.cutOff;
  }

  /** What a diagnostic block holds is never TAP itself, however much it looks like it. */
  private takeYaml(line: string, text: string, indent: number): boolean {
    if (this.yamlIndent === null) {
      if (text === '---' && this.afterPoint) this.yamlIndent = indent;
      return this.yamlIndent !== null;
    }
    const ends = text === '...' && indent <= this.yamlIndent;
    const leftOpen = text !== '' && indent < this.yamlIndent;
    if (ends || leftOpen) this.yamlIndent = null;
    else this.addDetail(line.slice(this.yamlIndent));
    return !leftOpen;
  }

  private readPoint(ok: boolean, description: string, indent: number): void {
    this.settle();
    const below = this.nested.splice(this.nested.findLastIndex((level) => level.indent <= indent) + 1);
    const skipped = DIRECTIVE.test(description) || (ok && TIGHT_DIRECTIVE.test(description));
    const failedBelow = below.some(({ failed }) => failed);
    const failed = !ok && !skipped;
    const isCase = below.length === 0 && !description.endsWith(' {');
    const level = this.nested.at(-1);
    if (indent === 0) this.points++;
    else if (level?.indent === indent) level.failed ||= failed || failedBelow;
    else this.nested.push({ indent, failed: failed || failedBelow });

    if (failed && !failedBelow)
      this.failing = { name: description.replace(/ +# time=.*| \{$/, ''), isCase, detail: [] };
    else if (isCase && skipped) this.run.skip();
    else if (isCase) this.run.pass();
  }

  private bailOut(message: string): void {
    this.settle();
    if (!this.bailedOut) this.run.failOutsideCases({ name: 'The test run', message });
    this.bailedOut = true;
  }

  private addDetail(line: string): void {
    if (this.failing && this.failing.detail.length < MOST_DETAIL_LINES) this.failing.detail.push(line);
  }

  private settle(): void {
    if (!this.failing) return;
    const { name, isCase, detail } = this.failing;
    const failed = {
      name,
      detail: detail.join('\n'),
      path: /^location: '(.+?):\d+:\d+'/m.exec(detail.join('\n'))?.[1],
    };
    if (isCase) this.run.fail(failed);
    else this.run.failOutsideCases(failed);
    this.failing = null;
  }
}
