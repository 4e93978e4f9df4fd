import { signalAt } from '../base/deadline.js';
import { localProvider } from '../engine/local.js';
import type { Gathered } from '../gather/gathered.js';
import { notice } from '../result/notice.js';
import type { Result } from '../result/result.js';
import { pathPolicyOf } from '../settings/path-policy.js';
import { policyOf, type Settings } from '../settings/settings.js';
import { lowered } from '../system1/limits.js';
import { withoutKnownSecrets } from '../text/redact.js';
import type { Providers } from '../triage/ask/providers.js';
import { triage } from '../triage/triage.js';
import { explanationOf } from './explanation.js';
import { ModelCalls } from './model-calls.js';

/** Time to finish after the last remote call is given up. */
const MARGIN_MS = 300;

/** Triages with the providers that the settings choose. `deadline` is on the clock of `Date.now()`. */
export async function judge(gathered: Gathered, settings: Settings, deadline = Date.now() + 60_000): Promise<Result> {
  const { subject, diff } = gathered;
  const modelCalls = new ModelCalls(
    settings,
    subject?.pr && diff ? new Set(diff.change.files.map(({ path }) => path)) : undefined,
  );
  const { consent, limits, ledger } = modelCalls;
  const provider = modelCalls.chosenProvider();
  const unusable =
    provider?.remote &&
    (!consent.allowRemote
      ? '`allow-remote` is not `true`'
      : provider.missingKey && !modelCalls.preview
        ? 'this run has no key'
        : null);
  const notices = unusable ? [notice('remote_skipped', `${provider?.name} was not asked, because ${unusable}.`)] : [];

  const remote = provider?.remote && !unusable ? modelCalls.asker(provider) : null;
  const providers: Providers = {
    // Standing in for a remote provider, the engine is not held to limits that were lowered for that provider.
    local: provider?.remote ? modelCalls.asker(localProvider, lowered()) : modelCalls.asker(provider),
    remote: remote && { ...remote, consent, maxHandles: limits.maxHandles, signal: signalAt(deadline - MARGIN_MS) },
    ledger,
  };
  const { assess, rules, questions } = settings;
  const decided = await triage({ ...gathered, notices: [...gathered.notices, ...notices] }, providers, {
    policy: policyOf(settings),
    commentKey: settings['comment-key'],
    assess,
    rules,
    paths: pathPolicyOf(settings),
    questions,
  });
  const explanation = await explanationOf(decided, settings, modelCalls, deadline - MARGIN_MS);
  return withoutKnownSecrets({ ...decided, explanation, dryRun: modelCalls.previews }, modelCalls.secrets);
}
