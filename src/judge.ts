import { localProvider } from './engine/local.js';
import type { Gathered } from './gather/gathered.js';
import type { Result } from './result.js';
import { signalAt } from './schedule.js';
import { policyOf, type Settings } from './settings.js';
import { lowered } from './system1/limits.js';
import { byteLength } from './text/bytes.js';
import { notice } from './text/notice.js';
import { withoutKnownSecrets } from './text/redact.js';
import { specificNextStep } from './triage/next-step.js';
import type { Panel } from './triage/panel.js';
import { triage } from './triage/triage.js';
import { pathPolicyOf, Wiring } from './wiring.js';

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

/** System 2 writes only after System 1 has decided, and only where that left the reader with nothing to do. */
async function explanationOf(
  { causes: [cause], fromFork }: Result,
  settings: Settings,
  wiring: Wiring,
  deadline: number,
): Promise<Result['explanation']> {
  const model = settings['explain-model'];
  if (!model || !cause || specificNextStep(cause, fromFork)) return null;
  const { DEFAULT_URL, explain, MOST_MS } = await import('./system2/explain.js');
  const url = settings['explain-url'] || DEFAULT_URL;
  // One provider's key is never sent to another.
  const sharesKey = url === DEFAULT_URL && settings.provider === 'openrouter' && !settings['provider-url'];
  const parts = { headline: cause.headline.text, output: cause.excerpts[0]?.lines.join('\n') ?? '' };
  const sources = Object.entries(withoutKnownSecrets(parts, wiring.secrets)).map(([name, text]) => ({
    type: 'output' as const,
    name,
    text,
    bytes: byteLength(text),
    ranges: [],
    exitCode: null,
  }));
  const { consent, secrets, budget, ledger, preview, limits } = wiring;
  const text = await explain(sources, {
    url,
    model,
    key: settings['explain-api-key'] || (sharesKey ? settings['api-key'] : ''),
    timeoutMs: Math.min(MOST_MS, Math.floor(deadline - Date.now())),
    maxRequestBytes: Math.min(limits.maxRequestBytes, limits.maxSourceBytes),
    ...{ consent, secrets, budget, ledger, preview },
  });
  return text === null ? null : { cause: cause.id, model, text };
}
