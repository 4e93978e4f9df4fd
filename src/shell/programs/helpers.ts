import { ANY, type Form, forms } from './form.js';

/** Programs that any script uses. They are known only by their bare names, since `bin/test` is the project's own. */
export const HELPERS: readonly Form[] = [
  ...forms(
    'echo|printf|true|:|pwd|ls|cat|head|tail|wc|grep|cut|tr|jq|diff|cmp|test|\\[|dirname|sleep|mkdir|xcpretty|xcbeautify',
    'arguments',
  ),
  ...forms('cd [^-].*', 'operands'),
  ...forms('tee', 'operands', {
    options: '-a',
    operands: /\.(?:log|out|txt|tap|xml)$|(?:report|results?|output)\.json$/,
  }),
  ...forms('set', 'operands', { options: '[-+][euxo]+', operands: /^pipefail$/ }),
  ...forms('export', 'targets'),
  ...forms('source|\\. \\.?venv/bin/activate', 'operands'),
  ...forms('chmod \\+x', 'operands', { operands: ANY }),
  ...forms('find', 'operands', { options: '-print0?|-not|-o -i?name|-path|-type|-maxdepth=', operands: ANY }),
  ...forms('git diff|status|ls-files', 'operands', {
    options: `--|-[szU]\\d*|--no-pager|--(?:exit-code|quiet|check|cached|staged|stat|compact-summary|name-only|name-status|porcelain|short|others|exclude-standard)
      --(?:no-)?color(?:=\\w+)? --ignore-[a-z-]+`,
    operands: ANY,
  }),

  ...forms('(?:ba|z|da)?sh', 'file', { options: '-[eux]+ -[eux]*o=' }),
  ...forms('pwsh', 'file', { options: '-NoProfile|-File' }),
  ...forms('env|time|nice|fvm, timeout \\d+[smh]?, mise exec --', 'command'),
  ...forms('xvfb-run', 'command', { options: '-a|--auto-servernum -s|--server-args=' }),
  ...forms('xargs', 'command', { options: '-[0r] -[nP]=' }),
  ...forms('docker compose run|exec [\\w-]+, docker-compose run|exec [\\w-]+', 'command', {
    options: '--rm|-T|--no-deps -f=',
  }),
];
