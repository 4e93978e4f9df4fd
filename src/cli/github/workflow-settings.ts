import * as z from 'zod';
import { readSettings, type SettingName, type Settings, THRESHOLDS } from '../../settings/settings.js';
import { safeLine } from '../../text/safe-line.js';
import type { Arguments } from '../arguments.js';
import { readWorkflows, repositoryRoot } from '../workflow-files.js';

/** A checkout may be a stranger's branch, so it never chooses a provider, an address, a consent or a file to read. */
const TAKEN: readonly SettingName[] = [
  'rules',
  'ignore-jobs',
  'sensitive-paths',
  'ignore-paths',
  ...Object.values(THRESHOLDS),
];

const stepSchema = z.object({
  uses: z.string().regex(/\/system1-triage(?:[/@]|$)/i),
  with: z.record(z.string(), z.unknown()).nullish(),
});
const workflowSchema = z.object({
  jobs: z.record(z.string(), z.object({ steps: z.array(z.unknown()).optional() }).nullable()),
});

/** The settings, with those that no flag gives taken from the checkout's triage workflow, so that the two agree. */
export function withWorkflowSettings({ settings, all }: Arguments): Settings {
  const steps = readWorkflows(repositoryRoot()).flatMap(({ file, yaml }) =>
    Object.values(workflowSchema.safeParse(yaml).data?.jobs ?? {})
      .flatMap((job) => job?.steps ?? [])
      .flatMap((step) => stepSchema.safeParse(step).data ?? [])
      .map((step) => ({ file, inputs: step.with ?? {} })),
  );
  const step = steps.find(({ inputs }) => inputs.assess !== 'health') ?? steps[0];
  if (!step) return settings;

  // Only a runner can work an expression out.
  const typed = (name: SettingName): string => String(step.inputs[name] ?? '').replace(/^.*\$\{\{.*$/s, '');
  const names = TAKEN.filter((name) => all(name).length === 0 && typed(name) !== '');
  const read = readSettings((name) => (names.includes(name) ? typed(name) : undefined));
  for (const { message } of read.problems) console.error(safeLine(`In ${step.file}, ${message} Its default is used.`));
  const taken = Object.fromEntries(names.map((name) => [name, read.settings[name]]));
  return { ...settings, ...taken, commentOnSize: settings.commentOnSize || read.settings.commentOnSize };
}
