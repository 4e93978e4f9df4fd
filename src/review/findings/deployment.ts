import { type Detector, type Finding, findingAt, named } from './detector.js';
import type { Edit } from './edit.js';
import { captured } from './edit.js';
import type { WholeChange } from './whole-change.js';

const DEPLOYED: ReadonlyArray<readonly [what: string, path: RegExp]> = [
  [
    'the container image',
    /(?:^|[/.])(?:Docker|Container)file[^/]*$|(?:^|\/)[\w-]{0,20}entrypoint[\w.-]{0,20}\.sh$|(?:^|\/)docker\/.*\.(?:sh|conf|hcl)$/,
  ],
  ['the Compose services', /(?:^|\/)(?:docker-)?compose[\w.-]*\.ya?ml$/],
  [
    'the infrastructure',
    /\.(?:tf|tfvars|bicep)$|(?:^|\/)(?:ansible|cloudformation|infra|terraform)\/.*\.(?:ya?ml|json|j2|sh)$/,
  ],
  ['the Kubernetes resources', /(?:^|\/)(?:k8s|kubernetes|kustomize|helm|charts)\/.*\.(?:ya?ml|tpl)$/],
  [
    'how the service is deployed',
    /(?:^|\/)(?:Procfile|Caddyfile|fly\.toml|(?:serverless|render|deploy)\.ya?ml|(?:nginx|supervisord)[\w.-]*\.conf|uwsgi\.ini)$|\.service$|(?:^|\/)deploy(?:ments?)?\/.*\.(?:ya?ml|json|tpl|sh)$/,
  ],
];
const NOT_SHIPPED =
  /(?:^|[/._-])(?:dev|devel|development|local|tests?|testing|e2e|ci|buildenv|example|sample|override|dockerignore)(?:[/._-]|$)/i;
const CHANGES_NOTHING = /^(?:LABEL|MAINTAINER) |^(?:version|appVersion|description):/;

/** The most telling first. */
const SPECIFICS: ReadonlyArray<readonly [RegExp, (name: string) => string]> = [
  [
    /^(privileged: true|hostNetwork: true|USER root|runAsUser: 0)$|(0\.0\.0\.0\/0)/,
    (name) => `adds ${name} to the deployment`,
  ],
  [/^FROM (?:--\S{1,60} )?([^\s@:]{1,120}:[^\s@]{1,60})/, (name) => `builds the image from ${name}`],
  [/^(?:- )?image: ["']?(\w[\w./:-]{1,120})/, (name) => `deploys the image ${name}`],
];

function deploymentChange(edit: Edit, change: WholeChange): Finding[] {
  const what = DEPLOYED.find(([, path]) => path.test(edit.path))?.[0];
  if (!what || NOT_SHIPPED.test(edit.path)) return [];
  const all = edit.changed.filter(({ text }) => !CHANGES_NOTHING.test(text));
  const lines = all.filter((line) => !change.hasMoved(line));
  for (const [pattern, say] of SPECIFICS) {
    const line = lines.find(({ sign, text }) => sign === '+' && pattern.test(text));
    if (line) return [findingAt(line, say(named(captured(pattern, line.text) ?? '')))];
  }
  return lines.slice(0, 1).map((line) => findingAt(line, `changes ${what}`));
}

const RELEASES = /(?<!docs?)[/_-](?:release|deploy\w{0,4}|cd|publish|docker)[\w-]{0,40}\.ya?ml$/;
/** What a release ships, where to, and when. */
const SHIPS =
  /^(?:- )?(?:tags|branches|platforms|images|environment|registry|push):|\b(?:docker push|kubectl|helm upgrade|terraform apply)\b/;

function releaseChange(edit: Edit, change: WholeChange): Finding[] {
  const line =
    RELEASES.test(edit.path) &&
    !edit.isNew &&
    edit.changed.find((each) => SHIPS.test(each.text) && !change.hasMoved(each, ['workflow']));
  return line ? [findingAt(line, 'changes what a release publishes, or when')] : [];
}

export const DEPLOYMENT: Detector = {
  code: 'deployment',
  topic: 'deployment',
  floor: null,
  find: (change) => [
    ...change.in('config', 'code').flatMap((edit) => deploymentChange(edit, change)),
    ...change.in('workflow').flatMap((edit) => releaseChange(edit, change)),
  ],
};
