/** What can break. docs/comment.md defines each. */
export const KINDS = [
  'test',
  'compile',
  'lint',
  'dependency',
  'infrastructure',
  'timeout',
  'config',
  'unknown',
] as const;
