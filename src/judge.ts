import { localProvider } from './engine/local.js';
import { EvidenceStore } from './evidence/store.js';
import type { Gathered } from './gather/gathered.js';
import type { Result } from './result.js';
import { policyOf, type Settings, secretsOf } from './settings.js';
import { System1 } from './system1/core.js';
import { Ledger } from './system1/ledger.js';
import { withoutKnownSecrets } from './text/redact.js';
import { triage } from './triage/triage.js';

/** Triages with the providers that the settings choose. The Action and the command line share it. */
export async function judge(gathered: Gathered, settings: Settings): Promise<Result> {
  const ledger = new Ledger();
  const evidence = new EvidenceStore();
  const local = { core: new System1({ provider: localProvider, evidence, ledger }), evidence };
  const options = {
    policy: policyOf(settings),
    commentKey: settings['comment-key'],
    assess: settings.assess,
    rules: settings.rules,
  };
  return withoutKnownSecrets(await triage(gathered, { local, ledger }, options), secretsOf(settings));
}
