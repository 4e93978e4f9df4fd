import { signalAt } from '../base/deadline.js';
import { localProvider } from '../engine/local.js';
import type { Gathered } from '../gather/gathered.js';
import { notice } from '../result/notice.js';
import type { Result } from '../result/result.js';
import { pathPolicyOf } from '../settings/path-policy.js';
import { policyOf, type Settings } from '../settings/settings.js';
import { lowered } from '../system1/limits.js';
import { withoutKnownSecrets } from '../text/redact.js';
import type { Panel } from '../triage/ask/panel.js';
import { triage } from '../triage/triage.js';
import { explanationOf } from './explanation.js';
import { Wiring } from './wiring.js';

/** Time to finish after the last remote call is given up. */
const MARGIN_MS = 300;

/** Triages with the providers that the settings choose. `deadline` is on the clock of `Date.now()`. */
export async function judge(gathered: Gathered, settings: Settings, deadline = Date.now() + 60_000): Promise<Result> {
  const { subject, diff } = gathered;
  const wiring = new Wiring(
    settings,
    subject?.pr && diff ? new Set(diff.change.files.map(({ path }) => path)) : undefined,
  );
  const { consent, limits, ledger } = wiring;
  const provider = await wiring.chosenProvider();
  const unusable =
    provider?.remote &&
    (!consent.allowRemote
      ? '`allow-remote` is not `true`'
      : provider.missingKey && !wiring.preview
        ? 'this run has no key'
        : null);
  if (unusable)
    gathered.notices.push(notice('remote_skipped', `${provider?.name} was not asked, because ${unusable}.`));

  const remote = provider?.remote && !unusable ? wiring.adviser(provider) : null;
  const panel: Panel = {
    // Standing in for a remote provider, the engine is not held to limits that were lowered for that provider.
    local: provider?.remote ? wiring.adviser(localProvider, lowered()) : wiring.adviser(provider),
    remote: remote && { ...remote, consent, maxHandles: limits.maxHandles, signal: signalAt(deadline - MARGIN_MS) },
    ledger,
  };
  const { assess, rules, questions } = settings;
  const decided = await triage(gathered, panel, {
    policy: policyOf(settings),
    commentKey: settings['comment-key'],
    assess,
    rules,
    paths: await pathPolicyOf(settings),
    questions,
  });
  const explanation = await explanationOf(decided, settings, wiring, deadline - MARGIN_MS);
  return withoutKnownSecrets({ ...decided, explanation, dryRun: wiring.previews }, wiring.secrets);
}
