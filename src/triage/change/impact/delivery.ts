import { declaredIn, isManifest } from '../../../diff/manifests.js';
import { safeLine } from '../../../text/safe-line.js';
import { quoted } from '../../../text/words.js';
import { at, type Edit, type Hit, type ImpactSignal } from './signal.js';

const DEPLOYMENT =
  /(?:^|\/)(?:Dockerfile[^/]*|(?:docker-)?compose[\w.-]*\.ya?ml|Procfile|fly\.toml|serverless\.ya?ml|nginx\.conf)$|\.(?:tf|bicep)$|(?:^|\/)(?:k8s|kubernetes|helm|charts|deploy(?:ments?)?|ansible|cloudformation|infra)\/.*\.(?:ya?ml|json|tpl|sh)$/;
const INSTALL_SCRIPT = /"(?:pre|post)?install"\s*:/;

function majorBump(edit: Edit): Hit | undefined {
  const declared = (sign: '+' | '-') => edit.lines(sign, /\d/).map(({ text, line }) => ({ ...declaredIn(text), line }));
  const majorOf = (version: string | null | undefined): number => Number.parseInt(version ?? '', 10);
  const before = new Map(declared('-').map(({ name, version }) => [name, majorOf(version)]));
  const bump = declared('+').find(({ name, version }) => majorOf(version) > (before.get(name) ?? Infinity));
  return bump?.name
    ? { text: `takes ${quoted(safeLine(bump.name, 80))} to a new major version`, line: bump.line }
    : undefined;
}

export const DELIVERY: ImpactSignal[] = [
  {
    code: 'install_script',
    floor: 'high',
    roles: ['config'],
    find: (edit) =>
      edit.path.endsWith('package.json') &&
      edit.lines('-', INSTALL_SCRIPT).length === 0 &&
      at(edit.lines('+', INSTALL_SCRIPT)[0], 'adds a script that runs on install'),
  },
  {
    code: 'major_bump',
    floor: null,
    roles: ['config', 'source'],
    find: (edit) => isManifest(edit.path) && majorBump(edit),
  },
  {
    code: 'deployment',
    floor: null,
    roles: ['config', 'source'],
    find: ({ path }) => DEPLOYMENT.test(path) && { text: 'edits deployment or infrastructure' },
  },
];
