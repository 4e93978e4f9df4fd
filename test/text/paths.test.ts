import { expect, test } from 'vitest';
import { normalisePath } from '../../src/text/paths.js';

test.each([
  ['/home/runner/work/r/r/build/x/../../src/a.c', 'src/a.c'],
  ['build/../src/a.c', 'src/a.c'],
  ['../../src/a.c', 'src/a.c'],
  ['/opt/ci/build/../a.c', '/opt/ci/a.c'],
])('%s is %s', (printed, path) => expect(normalisePath(printed)).toBe(path));
