import type { CauseWithFailures } from '../../causes/cause.js';
import type { ChangeIndex } from '../../diff/change-index.js';
import type { Description } from '../../gather/gathered.js';
import { notice } from '../../result/notice.js';
import { type Batch, causeBatch } from './batches.js';
import { type Answers, askProviders, type Providers } from './providers.js';
import { RemotePlanner } from './remote-plan.js';
import type { MaintainerQuestion } from './remote-questions.js';

/** All that there is to ask about. */
export interface Asking {
  causes: readonly CauseWithFailures[];
  change: Batch;
  questions: readonly MaintainerQuestion[];
  index: ChangeIndex;
  description: Description | null;
}

const MOST_JUDGED = 10;

/** One batch for each cause, one for risk and clarity, and one for the maintainer's questions. */
export async function ask(
  providers: Providers,
  { causes, change, questions, index, description }: Asking,
): Promise<Answers> {
  const open = causes.slice(0, MOST_JUDGED).filter(({ cause }) => !cause.facts.settledKind);
  const local = open.map(causeBatch);
  const planner = providers.remote && new RemotePlanner(providers.remote.consent, index, description);
  const remote: Array<Batch | null> = planner
    ? await Promise.all([
        ...open.map((each, at) => planner.forCause(local[at] as Batch, each)),
        planner.forChange(change),
        planner.forMaintainer(change, questions),
      ])
    : [];
  const { judgments, notices } = await askProviders(
    providers,
    [...local, change],
    remote.filter((batch) => batch !== null),
  );
  const unasked = notice(
    'questions_need_remote',
    'The `questions` setting needs a remote provider and `allow-remote`, so they were not asked.',
  );
  return {
    judgments,
    notices: [...providers.notices, ...notices, ...(planner?.notices ?? (questions.length > 0 ? [unasked] : []))],
  };
}
