import { type FileRole, roleOf } from '../../text/paths.js';

/**
 * What a file is for, as far as findings go. It is finer than a file's role, which the risk score was fitted on.
 * `ui` is markup, styles and what runs in a browser. `aside` is examples, translations and developers' own tools.
 */
export type Area = 'code' | 'ui' | 'config' | 'workflow' | 'test' | 'docs' | 'aside' | 'lock' | 'generated';

const WORKFLOW =
  /^\.(?:github|gitea|forgejo)\/(?:workflows\/[^/]+|actions\/.+)\.ya?ml$|^\.(?:gitlab-ci|travis|drone|woodpecker(?:\/[^/]+)?)\.ya?ml$|^\.circleci\/config\.yml$|^(?:azure-pipelines[\w-]*|action)\.ya?ml$/;
const TEST =
  /(?:^|\/)(?:[\w-]{1,40}[_-]tests?|tests?[_-][\w-]{1,40}|[\w.]{1,80}Tests|[\w.]{1,80}\.Test\.\w{1,40}|(?:reg|smoke|unit)tests?|integrationTest|testFixtures|intTest|cypress|playwright|mocks?|factories|test-?utils?)\/|\.(?:test-d|tst|stories)\.\w+$/;
const ASIDE =
  /(?:^|\/)(?:_?examples?|samples?|demos?|benchmarks?|bench|playground|sandbox|getting-started|guides?|tutorials?|\.devcontainer|\.vscode|\.storybook|dev|docs?|seeds?|seeders|locales?|lang|langs|i18n|l10n|translations?)\/|^(?:repro|scratch|bench|example)[^/]*$/i;
/** A Java package is named after a domain, and `com/example` says nothing about the file. */
const PACKAGE_ROOT = /\/(?:com|org|net|io|dev)\/(?:example|samples?|demo)?(?:\/demo)?/;
const UI =
  /\.(?:[jt]sx|vue|svelte|astro|html?|erb|haml|slim|hbs|ejs|twig|jinja2?|tmpl|cshtml|razor|heex|blade\.php|s?css|less|sass)$|(?:^|\/)(?:static|assets|public|wwwroot|frontend|ui|web|webapp|client|components|resources|javascript)\/.*\.[cm]?[jt]s$/i;

const BY_ROLE: Record<FileRole, Area> = {
  source: 'code',
  config: 'config',
  test: 'test',
  docs: 'docs',
  lock: 'lock',
  generated: 'generated',
  asset: 'generated',
};

export function areaOf(path: string): Area {
  const role = roleOf(path);
  if (WORKFLOW.test(path)) return 'workflow';
  if (role !== 'source' && role !== 'config') return BY_ROLE[role];
  if (TEST.test(path)) return 'test';
  if (ASIDE.test(path.includes('src/main/') ? path.replace(PACKAGE_ROOT, '/') : path)) return 'aside';
  return role === 'source' && UI.test(path) ? 'ui' : BY_ROLE[role];
}
