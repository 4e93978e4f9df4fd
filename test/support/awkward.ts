import { GITHUB_TOKEN } from './builders.js';

/** Text that would act in a step's log, a comment or a terminal, if it were let through as it is. */
export const AWKWARD = [
  '##[set-env name=X;]1',
  '::error::boom',
  '@octocat #12 GH-13',
  '</details> <Button> <!-- <img src=x>',
  'a | b',
  '` `` ``` ````',
  '![i](http://127.0.0.1/i.png) [l](http://127.0.0.1/l) www.example.com',
  '\x1b[31mred\x1b]0;title\x07\x1b[2J',
  GITHUB_TOKEN,
];
