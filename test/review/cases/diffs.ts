import { diffOf } from '../../support/builders.js';

/** An edit in the middle of a file. Each line of `text` starts with its sign. */
export const edit = (path, text, heading = '') => diffOf(path, text.split('\n'), 20, heading);

const whole = (sign, mode) => (path, text) =>
  diffOf(
    path,
    text.split('\n').map((line) => sign + line),
  ).replace('\n', `\n${mode} file mode 100644\n`);

export const created = whole('+', 'new');
export const deleted = whole('-', 'deleted');

export const workflow = (text) => edit('.github/workflows/test.yml', text);
