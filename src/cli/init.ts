import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parse } from 'yaml';
import * as z from 'zod';
import { parseArguments } from './arguments.js';
import { type Command, Exit, NO_INPUT, WRONG_USAGE } from './command.js';

const FOLDER = '.github/workflows';
const PLACEHOLDER = 'OWNER/system1-triage@main';
const NAME = 'CI triage';

const workflowSchema = z.object({
  name: z.coerce.string().optional(),
  on: z.union([
    z.string().transform((event) => [event]),
    z.array(z.string()),
    z.record(z.string(), z.unknown()).transform(Object.keys),
  ]),
});

export const command: Command = {
  usage: `Usage: system1-triage init [--uses OWNER/REPO@REF] > ${FOLDER}/triage.yml

Prints a workflow that triages this repository's pull requests.`,
  flags: {
    uses: { value: 'OWNER/REPO@REF', about: `Where the Action is hosted. Default: the placeholder ${PLACEHOLDER}.` },
  },
  settings: [],
  async run(args) {
    const uses = (await parseArguments(command, args)).one('uses') ?? PLACEHOLDER;
    if (!/^[\w./@-]+$/.test(uses)) throw new Exit(WRONG_USAGE, `--uses is "${uses}": expected OWNER/REPO@REF.`);
    const names = watchedWorkflows(repositoryRoot());
    if (names.length === 0)
      throw new Exit(
        NO_INPUT,
        `No workflow in ${FOLDER} runs on pull requests or pushes, so there is nothing to triage.`,
      );
    process.stdout.write(workflowFor(names, uses));
    if (uses === PLACEHOLDER) console.error('Replace OWNER with the account that hosts the Action, or pass --uses.');
  },
};

function repositoryRoot(): string {
  for (let folder = resolve('.'); folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, '.git')) || existsSync(join(folder, FOLDER))) return folder;
  }
  return '.';
}

/** Those that run on pull requests, or else those that run on pushes, which a branch's pull request shows too. */
function watchedWorkflows(root: string): string[] {
  const files = existsSync(join(root, FOLDER))
    ? readdirSync(join(root, FOLDER)).filter((file) => /\.ya?ml$/.test(file))
    : [];
  const workflows = files.sort().flatMap((file) => {
    try {
      const text = readFileSync(join(root, FOLDER, file), 'utf8');
      // The shell has already made the empty file that this output is going to.
      if (text.trim() === '') return [];
      const { name = `${FOLDER}/${file}`, on } = workflowSchema.parse(parse(text, { logLevel: 'error' }));
      return name === NAME || on.includes('workflow_run') ? [] : [{ name, on }];
    } catch {
      console.error(`${FOLDER}/${file} is not a valid workflow, so it was left out.`);
      return [];
    }
  });
  const runningOn = (event: string): string[] =>
    workflows.filter(({ on }) => on.some((each) => each.startsWith(event))).map(({ name }) => name);
  return [...new Set(runningOn('pull_request').length > 0 ? runningOn('pull_request') : runningOn('push'))];
}

function workflowFor(names: readonly string[], uses: string): string {
  return `name: ${NAME}

on:
  workflow_run:
    workflows: [${names.map((name) => JSON.stringify(name)).join(', ')}]
    types: [completed]
  pull_request:
    types: [edited]

permissions:
  actions: read
  checks: read
  pull-requests: write

concurrency:
  group: ci-triage-\${{ github.event.workflow_run.head_sha || github.event.number }}

jobs:
  triage:
    # On an edit, a fork's token cannot write.
    if: github.event_name == 'workflow_run' || github.event.pull_request.head.repo.id == github.event.repository.id
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: ${uses}
`;
}
