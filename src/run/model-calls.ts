import { signalAt } from '../base/deadline.js';
import { localProvider } from '../engine/local.js';
import { EvidenceStore } from '../evidence/store.js';
import { trackedFiles } from '../gather/git.js';
import { notice } from '../result/notice.js';
import type { Result } from '../result/result.js';
import { type Settings, secretsOf } from '../settings/settings.js';
import { type CallBudget, processBudget } from '../system1/budget.js';
import type { Consent } from '../system1/consent.js';
import { System1 } from '../system1/core.js';
import { Ledger } from '../system1/ledger.js';
import { type Limits, lowered, MAX_LIMITS } from '../system1/limits.js';
import type { Provider } from '../system1/provider.js';
import { isHost } from '../system1/remote/hosts.js';
import type { Asker } from '../triage/ask/asker.js';
import type { Providers } from '../triage/ask/providers.js';

/** What every model call of one run shares, built from the settings. */
export class ModelCalls {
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
    const listed = async () => tracked ?? trackedFiles('.');
    this.consent = {
      // A dry run sends nothing, so a maintainer can look before consenting.
      allowRemote: settings['allow-remote'] || settings['dry-run'],
      outputs: settings['remote-outputs'],
      include: settings['remote-include'],
      tracked: () => (index ??= listed()),
    };
    this.preview = settings['dry-run'] ? (purpose, body) => this.previews.push({ purpose, body }) : undefined;
  }

  /** The provider that the settings name. */
  async chosenProvider(): Promise<Provider | null> {
    const { provider, model, 'provider-url': url, 'api-key': key } = this.settings;
    if (!isHost(provider)) return provider === 'local' ? localProvider : null;
    const { remoteProvider } = await import(/* webpackChunkName: "providers" */ '../system1/remote/provider.js');
    return remoteProvider(provider, { url, model, key });
  }

  /** Who answers a triage's questions. `deadline` is on the clock of `Date.now()`. */
  async providers(deadline: number): Promise<Providers> {
    const { consent, limits, ledger } = this;
    const chosen = await this.chosenProvider();
    if (!chosen?.remote) return { local: this.asker(chosen), remote: null, ledger, notices: [] };

    // Standing in for a remote provider, the engine is not held to limits that were lowered for that provider.
    const local = this.asker(localProvider, lowered());
    const lacksKey = chosen.missingKey && !this.preview;
    const whyNot = consent.allowRemote ? lacksKey && 'this run has no key' : '`allow-remote` is not `true`';
    if (whyNot)
      return {
        local,
        remote: null,
        ledger,
        notices: [notice('remote_skipped', `${chosen.name} was not asked, because ${whyNot}.`)],
      };
    const remote = { ...this.asker(chosen), consent, maxHandles: limits.maxHandles, signal: signalAt(deadline) };
    return { local, remote, ledger, notices: [] };
  }

  asker(provider: Provider | null, limits = this.limits): Asker {
    const { ledger, consent, budget, secrets, preview } = this;
    // A local batch is released as soon as it is answered, so a smaller store could only evict that batch's own evidence.
    const evidence = new EvidenceStore(provider?.remote ? limits : MAX_LIMITS, secrets);
    return { evidence, core: new System1({ provider, evidence, ledger, consent, limits, budget, secrets, preview }) };
  }
}
