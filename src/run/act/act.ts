import type { Target } from '../../gather/target.js';
import type { GitHub } from '../../github/client.js';
import type { Result } from '../../result/result.js';
import type { Settings } from '../../settings/settings.js';
import { keepFailureIssues } from './failure-issues.js';
import { rerun } from './rerun.js';

/** Does what the maintainer's inputs allow, from the finished result alone. It gives the result that says what was done. */
export async function act(judged: Result, target: Target, github: GitHub, settings: Settings): Promise<Result> {
  const result = settings.rerun ? await rerun(judged, target, github) : judged;
  return settings['failure-issues'] ? keepFailureIssues(result, target, github) : result;
}
