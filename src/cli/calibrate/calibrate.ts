import { ChangeIndex } from '../../diff/change-index.js';
import { riskRank } from '../../engine/risk.js';
import { forEachCommit, titleOf } from '../../gather/commits.js';
import { gitText } from '../../gather/git.js';
import { renderJson } from '../../render/json.js';
import { countedFiles, riskFacts } from '../../review/risk.js';
import { pathPolicyOf } from '../../settings/path-policy.js';
import { numberFrom, oneOf } from '../../settings/values.js';
import { changeStateOf } from '../../triage/ask/change-state.js';
import { flagValue, parseArguments } from '../arguments.js';
import { type Command, Exit, NO_INPUT } from '../command.js';
import { progress } from '../progress.js';
import { Hindsight } from './hindsight.js';
import { calibrationOf, renderCalibration, type Scored } from './report.js';

const USUAL_COMMITS = 1_000;

export const command: Command = {
  usage: `Usage: system1-triage calibrate [--commits N]

Tries the findings and the risk thresholds on this repository's first-parent
history, through local git.`,
  flags: {
    commits: { value: 'N', about: `How many of the latest commits to score. Default: ${USUAL_COMMITS}.` },
    format: { value: 'FORMAT', about: '`text` (the default) or `json`.' },
  },
  settings: ['sensitive-paths', 'ignore-paths'],
  async run(args) {
    const given = await parseArguments(command, args);
    const format = flagValue(given, 'format', oneOf('text', 'json'));
    const total = await commitsAtHand(
      flagValue(given, 'commits', numberFrom(1, 100_000, { whole: true })) ?? USUAL_COMMITS,
    );
    const paths = pathPolicyOf(given.settings);

    const hindsight = new Hindsight();
    const scored: Array<Pick<Scored, 'score' | 'findings'> & { sha: string }> = [];
    const complaint = await forEachCommit('.', total, (commit) => {
      const { sha, change } = commit;
      const findings = riskFacts(new ChangeIndex(change, null), paths, titleOf(commit)).reasons;
      hindsight.see(commit);
      progress.bar(
        'Scoring',
        scored.push({ sha, findings, score: riskRank(changeStateOf(countedFiles(change.files, paths))) }),
        total,
      );
    });
    progress.clear();
    if (complaint) throw new Exit(NO_INPUT, `The history ${complaint}.`);

    const calibration = calibrationOf(
      scored.map((each) => ({
        ...each,
        reverted: hindsight.reverted.has(each.sha),
        fixed: hindsight.fixed.has(each.sha),
      })),
    );
    process.stdout.write(format === 'json' ? renderJson(calibration) : renderCalibration(calibration));
  },
};

async function commitsAtHand(wanted: number): Promise<number> {
  const count = await gitText(
    ['rev-list', '--first-parent', '--count', `--max-count=${wanted + 1}`, 'HEAD', '--'],
    '.',
  );
  if (!count.ok) throw new Exit(NO_INPUT, `calibrate needs a git repository with commits (${count.reason}).`);
  const shallow = await gitText(['rev-parse', '--is-shallow-repository'], '.');
  // The oldest commit of a shallow clone seems to add every file.
  if (shallow.ok && shallow.value === 'true' && Number(count.value) <= wanted) {
    throw new Exit(
      NO_INPUT,
      'This is a shallow clone, which lacks the history. Run `git fetch --unshallow`, or check out with `fetch-depth: 0`.',
    );
  }
  return Math.min(wanted, Number(count.value));
}
