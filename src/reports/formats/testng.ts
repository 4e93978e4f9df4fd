import { detach } from '../../text/bytes.js';
import { safeLine } from '../../text/safe-line.js';
import type { FailedCase } from '../failed-case.js';
import type { XmlElement } from '../xml/element.js';
import type { XmlFormat } from '../xml/read-xml.js';

const LONGEST_VALUE = 100;

export const testng: XmlFormat = {
  roots: ['testng-results'],
  texts: ['message', 'full-stacktrace', 'value'],
  handlers(run) {
    // A class lists its attempts in no fixed order, so its passes wait until it closes. All three are by row.
    const retried = new Map<string, FailedCase>();
    const passes = new Map<string, number>();
    const failed = new Set<string>();
    return {
      'test-method'(method) {
        const status = method.attribute('status');
        const name = `${method.parent?.attribute('name')}.${method.attribute('name')}`;
        const values = valuesOf(method);
        // The signature names the instance, of which a factory makes several.
        const row = detach(`${name} ${method.attribute('signature')} ${values}`);
        if (method.attribute('is-config') === 'true') {
          if (status === 'FAIL') run.failOutsideCases(describe(method, name));
        } else if (method.attribute('retried') === 'true') {
          // With its values in its name, a flaky row is never taken for another row that fails in the same words.
          retried.set(row, describe(method, values ? `${name}[${values}]` : name));
        } else if (status === 'FAIL') {
          failed.add(row);
          run.fail(describe(method, name));
        } else if (status === 'PASS') passes.set(row, (passes.get(row) ?? 0) + 1);
        else run.skip();
      },
      class() {
        for (const [row, count] of passes) {
          // Where rows cannot be told apart, the retries may all be those of the one that failed.
          const attempt = failed.has(row) ? undefined : retried.get(row);
          if (attempt) run.passOnRetry(attempt);
          for (let left = attempt ? count - 1 : count; left > 0; left--) run.pass();
        }
        for (const byRow of [retried, passes, failed]) byRow.clear();
      },
    };
  },
};

/** What a data provider gave the test. An object's address is left out, since a retry may get a new object. */
function valuesOf(method: XmlElement): string {
  const params = method.child('params')?.children ?? [];
  return params
    .map((param) => safeLine(param.textAt('value') ?? '', LONGEST_VALUE))
    .join(', ')
    .replace(/@[\da-f]{4,8}\b/g, '');
}

function describe(method: XmlElement, name: string): FailedCase {
  return {
    name,
    message: method.textAt('exception', 'message'),
    detail: method.textAt('exception', 'full-stacktrace'),
  };
}
