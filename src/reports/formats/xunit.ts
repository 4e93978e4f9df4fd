import type { FailedCase } from '../failed-case.js';
import type { XmlElement } from '../xml/element.js';
import type { XmlFormat } from '../xml/read-xml.js';

export const xunit: XmlFormat = {
  roots: ['assemblies', 'assembly'],
  texts: ['message', 'stack-trace'],
  handlers: (run) => ({
    test(test) {
      const result = test.attribute('result')?.toLowerCase();
      if (result === 'fail' || test.child('failure')) run.fail(describe(test));
      else if (result === 'pass') run.pass();
      else run.skip();
    },
    // A fixture that could not be cleaned up, or a runner that crashed.
    error: (error) => run.failOutsideCases(describe(error)),
  }),
};

function describe(element: XmlElement): FailedCase {
  return {
    name: element.attribute('name') ?? element.attribute('type') ?? '',
    path: element.attribute('source-file'),
    line: element.count('source-line'),
    message: element.textAt('failure', 'message'),
    detail: element.textAt('failure', 'stack-trace'),
  };
}
