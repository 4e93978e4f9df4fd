import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parse } from 'yaml';
import * as z from 'zod';

export const WORKFLOW_FOLDER = '.github/workflows';

export interface WorkflowFile {
  /** Its name within the folder, such as `ci.yml`. */
  file: string;
  /** Unchecked. It is undefined when the file cannot be read or is not YAML. */
  yaml: unknown;
}

/** The nearest folder, from the working directory upward, that is a checkout or holds workflows. */
export function repositoryRoot(): string {
  for (let folder = resolve('.'); folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, '.git')) || existsSync(join(folder, WORKFLOW_FOLDER))) return folder;
  }
  return '.';
}

/** A checkout's workflow files, by name. An empty one is left out: a shell makes it before `init > triage.yml` runs. */
export function readWorkflows(root: string): WorkflowFile[] {
  const folder = join(root, WORKFLOW_FOLDER);
  return filesIn(folder).flatMap((file): WorkflowFile[] => {
    try {
      const yaml = yamlIn(readFileSync(join(folder, file), 'utf8'));
      return yaml === null ? [] : [{ file, yaml }];
    } catch {
      return [{ file, yaml: undefined }];
    }
  });
}

/** Undefined when the text is not YAML. */
export function yamlIn(text: string): unknown {
  try {
    return parse(text, { logLevel: 'error' });
  } catch {
    return undefined;
  }
}

const stepSchema = z.object({ uses: z.string(), with: z.record(z.string(), z.unknown()).nullish() });
const jobsSchema = z.object({
  jobs: z.record(z.string(), z.object({ steps: z.array(z.unknown()).optional() }).nullable()),
});

/** The steps of a workflow that use an action. */
export function actionStepsIn(yaml: unknown): Array<z.infer<typeof stepSchema>> {
  return Object.values(jobsSchema.safeParse(yaml).data?.jobs ?? {})
    .flatMap((job) => job?.steps ?? [])
    .flatMap((step) => stepSchema.safeParse(step).data ?? []);
}

function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((file) => /\.ya?ml$/.test(file))
      .sort();
  } catch {
    return [];
  }
}
