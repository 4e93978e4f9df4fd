import { type Form, forms } from './form.js';

const WORKSPACES = `-r|--recursive|-ws?|--workspaces|--workspace-root|--if-present|-s|--silent|--stream|--parallel|--no-bail
  -w|--workspace|-F|--filter|-C|--dir|--cwd|--prefix|--workspace-concurrency=`;
const INSTALL = `${WORKSPACES} --(?:no-)?frozen(?:-lockfile)? --frozen=false --immutable --check --ignore-scripts --legacy-peer-deps
  --(?:package-lock|lockfile)-only --prefer-offline --no-(?:audit|fund|progress) --(?:omit|include|audit-level)=`;
const TASKS = `run|run-many|affected -t|--targets? --(?:no-)?(?:bail|cache|daemon) --continue|--stream|--parallel|--affected|--all|--force|--verbose
  --skip-nx-cache --(?:filter|scope|concurrency|base|head|projects|exclude|parallel|output-logs|output-style|log-order)|-[Fp]=`;
const LOADERS =
  /^(?:--import|--require|-r|--loader)=(?!(?:tsx|ts-node|@babel|@swc-node|esbuild-register|\.\/tests?)(?:\/|$))/;
const NODE = `--no-[a-z-]+|--experimental-(?!loader)[a-z-]+|--expose[-_]gc|--enable-source-maps|--trace-[a-z]+
  --max[-_]old[-_]space[-_]size|--import|--require|-r|--loader|--env-file|--test-[a-z-]+=`;

const NO_UI = { never: /^--ui$/ };
const NO_WATCH = { never: /^(?:-w|serve)$/ };

export const JAVASCRIPT: readonly Form[] = [
  ...forms(
    'jest|vitest|jasmine|ava|uvu|cucumber(?:-js|\\.js)?, playwright test, cypress run, karma start --single-run',
    'arguments',
    { ...NO_UI, purpose: 'test' },
  ),
  ...forms('(?:_|ts-)?mocha', 'arguments', { ...NO_WATCH, purpose: 'test' }),
  ...forms('tsc|tsgo|vue-tsc', 'arguments', { ...NO_WATCH, purpose: 'types' }),
  ...forms('eslint|oxlint|stylelint|knip|publint|cspell|commitlint', 'arguments', { ...NO_UI, purpose: 'lint' }),
  ...forms('prettier|oxfmt, dprint check|fmt', 'arguments', { ...NO_UI, purpose: 'format' }),
  ...forms('sort-package-json|elm-format', 'arguments'),
  ...forms(
    `(?:react-scripts|craco|react-app-rewired) test|build, hardhat test|compile, ng build|lint, ng test --watch=false|--no-watch
    tap, xo, standard, attw, tsd, markdownlint(?:-cli2)?
    (?:@biomejs/)?biome check|ci|lint|format, size-limit, svelte-check, flow check, graphql-codegen
    vite|next|nuxt|nuxi|astro|gatsby|docusaurus|vitepress|storybook|nest|parcel build|lint|check|typecheck|generate
    prisma generate|validate|format, bun test|build, deno test|lint|fmt|check|doc`,
    'arguments',
    NO_UI,
  ),
  ...forms('rollup|esbuild|tsup|tsdown|webpack|babel|typedoc', 'arguments', NO_WATCH),
  ...forms('node|tsx --test', 'operands', { options: NODE, operands: /^/, never: LOADERS }),
  ...forms('node|tsx|ts-node|bun', 'file', { options: NODE, never: LOADERS }),

  ...forms('npm|pnpm|yarn|bun|deno ci|install|i|dedupe|audit, yarn', 'operands', { options: INSTALL }),
  ...forms(
    `npm|pnpm|yarn|bun run|run-script, pnpm|yarn|bun, deno task, yarn workspace \\S+, yarn workspace \\S+ run, yarn workspaces run
    yarn workspaces foreach run`,
    'script',
    { options: `${WORKSPACES} -[Aptv]+|--all|--topological(?:-dev)?` },
  ),
  ...forms('pnpm -w, pnpm -w run', 'script'),
  ...forms('nx test|lint|build|e2e|typecheck', 'arguments'),
  ...forms('npm test|t', 'arguments', { options: WORKSPACES }),
  ...forms('turbo|nx|lerna|grunt|gulp|run-s|run-p|npm-run-all', 'targets', { options: `${TASKS} -[spl]|--` }),

  ...forms('npx|bunx, bun x, npm|pnpm|yarn exec, pnpm|yarn|bun, yarn|bun run, yarn workspace \\S+', 'tool', {
    options: `${WORKSPACES} --no|--no-install|--offline|--bun|--`,
  }),
  ...forms('cross-env', 'command'),
  ...forms('nyc|c8', 'command', {
    options: '--all|--check-coverage|--100 -r|--reporter|--lines|--branches|--functions=',
  }),
];
