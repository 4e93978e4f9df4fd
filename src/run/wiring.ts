import { localProvider } from '../engine/local.js';
import { EvidenceStore } from '../evidence/store.js';
import type { Result } from '../result/result.js';
import { type Settings, secretsOf } from '../settings/settings.js';
import { type CallBudget, processBudget } from '../system1/budget.js';
import type { Consent } from '../system1/consent.js';
import { System1 } from '../system1/core.js';
import { Ledger } from '../system1/ledger.js';
import { type Limits, lowered } from '../system1/limits.js';
import type { Provider } from '../system1/provider.js';
import { isHost } from '../system1/remote/hosts.js';
import type { Adviser } from '../triage/ask/adviser.js';

/** What every model call of one run shares, built from the settings. */
export class Wiring {
  readonly ledger = new Ledger();
  /** The requests that a dry run would have sent. */
  readonly previews: Result['dryRun'] = [];
  readonly limits: Limits;
  readonly consent: Consent;
  readonly secrets: string[];
  readonly preview: ((purpose: string, body: string) => void) | undefined;
  budget: CallBudget;

  /** `tracked` is what `git:tracked` stands for. By default it is git's index. */
  constructor(
    private readonly settings: Settings,
    tracked?: ReadonlySet<string>,
  ) {
    this.limits = lowered(settings.limits);
    this.budget = processBudget(this.limits.maxRemoteCalls);
    this.secrets = secretsOf(settings);
    let index: Promise<ReadonlySet<string> | null> | undefined;
    const listed = async () => tracked ?? (await import('../gather/git.js')).trackedFiles('.');
    this.consent = {
      // A dry run sends nothing, so a maintainer can look before consenting.
      allowRemote: settings['allow-remote'] || settings['dry-run'],
      outputs: settings['remote-outputs'],
      include: settings['remote-include'],
      tracked: () => (index ??= listed()),
    };
    this.preview = settings['dry-run'] ? (purpose, body) => this.previews.push({ purpose, body }) : undefined;
  }

  /** The provider that the settings name. Remote code is loaded only for a remote one. */
  async chosenProvider(): Promise<Provider | null> {
    const { provider, model, 'provider-url': url, 'api-key': key } = this.settings;
    if (!isHost(provider)) return provider === 'local' ? localProvider : null;
    return (await import('../system1/remote/provider.js')).remoteProvider(provider, { url, model, key });
  }

  adviser(provider: Provider | null, limits = this.limits): Adviser {
    const { ledger, consent, budget, secrets, preview } = this;
    const evidence = new EvidenceStore(limits, secrets);
    return { evidence, core: new System1({ provider, evidence, ledger, consent, limits, budget, secrets, preview }) };
  }
}
