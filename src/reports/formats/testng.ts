import type { FailedCase } from '../failed-case.js';
import type { XmlElement } from '../xml/element.js';
import type { XmlFormat } from '../xml/read-xml.js';

export const testng: XmlFormat = {
  roots: ['testng-results'],
  texts: ['message', 'full-stacktrace'],
  handlers(run) {
    // A class lists its attempts in no fixed order, so its passes wait until it closes.
    const retried = new Map<string, FailedCase>();
    let passed: string[] = [];
    return {
      'test-method'(method) {
        const status = method.attribute('status');
        const name = `${method.parent?.attribute('name')}.${method.attribute('name')}`;
        if (method.attribute('is-config') === 'true') {
          if (status === 'FAIL') run.failOutsideCases(describe(method, name));
        } else if (method.attribute('retried') === 'true') retried.set(name, describe(method, name));
        else if (status === 'FAIL') run.fail(describe(method, name));
        else if (status === 'PASS') passed.push(name);
        else run.skip();
      },
      class() {
        for (const name of passed) {
          const attempt = retried.get(name);
          if (attempt) run.passOnRetry(attempt);
          else run.pass();
          retried.delete(name);
        }
        passed = [];
      },
    };
  },
};

function describe(method: XmlElement, name: string): FailedCase {
  return {
    name,
    message: method.textAt('exception', 'message'),
    detail: method.textAt('exception', 'full-stacktrace'),
  };
}
