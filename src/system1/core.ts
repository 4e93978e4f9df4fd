import { randomUUID } from 'node:crypto';
import { type Outcome, ok } from '../base/outcome.js';
import type { Evidence, EvidenceStore } from '../evidence/store.js';
import { type Answers, checkAnswers } from './answers.js';
import { type CallBudget, processBudget } from './budget.js';
import { collect, type SourceAccess, stillTheSame } from './collect.js';
import { type Consent, NO_CONSENT } from './consent.js';
import { type Evaluation, type NoAnswer, type ProviderSummary, unavailable } from './evaluation.js';
import { guardOutgoing } from './guards.js';
import type { Ledger } from './ledger.js';
import { type Limits, lowered } from './limits.js';
import type { Provider } from './provider.js';
import type { AskRequest, ValidRequest } from './request.js';
import { measure, sizeWarnings } from './size.js';

export interface System1Options {
  /** Null switches the core off. */
  provider: Provider | null;
  evidence: EvidenceStore;
  ledger?: Ledger;
  consent?: Consent;
  limits?: Partial<Limits>;
  budget?: CallBudget;
  /** The folder that paths are relative to. Defaults to the working folder. */
  root?: string;
  /** Values that must never be sent, beside those that patterns recognise. */
  secrets?: readonly string[];
  /** Makes it a dry run: receives each remote request in place of the provider. */
  preview?: ((purpose: string, body: string) => void) | undefined;
}

export interface AskOptions {
  /** For the ledger. */
  purpose?: string;
  signal?: AbortSignal | undefined;
}

type Validation = () => Promise<Outcome<ValidRequest>>;

/** What a call has established so far. It is reported however the call ends. */
interface Progress {
  questions: number;
  sources: Evidence[];
  requestBytes: number;
  warnings: string[];
  provider: ProviderSummary;
}

/** One state and a batch of typed questions in, typed answers out. It knows nothing of CI. */
export class System1 {
  private readonly access: SourceAccess;
  private readonly budget: CallBudget;

  constructor(private readonly options: System1Options) {
    const limits = lowered(options.limits);
    this.access = { evidence: options.evidence, root: options.root ?? '.', limits };
    this.budget = options.budget ?? processBudget(limits.maxRemoteCalls);
  }

  ask(request: AskRequest, options: AskOptions = {}): Promise<Evaluation> {
    const schemas = () => import(/* webpackChunkName: "providers" */ './request.js');
    return this.evaluate(async () => (await schemas()).validateRequest(request), options);
  }

  /** For a request that this program built. One that stays on this machine is not validated, which spares loading the schemas. */
  askOwn(request: ValidRequest, options: AskOptions): Promise<Evaluation> {
    return this.options.provider?.remote ? this.ask(request, options) : this.evaluate(async () => ok(request), options);
  }

  private async evaluate(validated: Validation, { purpose = 'ask', signal }: AskOptions): Promise<Evaluation> {
    const { provider, ledger } = this.options;
    const progress = freshProgress(provider);
    const ending = await this.run(validated, progress, { purpose, signal });
    const { name, returnedModel, requestedModel, latencyMs, attempts, usage } = progress.provider;
    ledger?.record({
      system: 1,
      purpose,
      provider: name,
      model: returnedModel ?? requestedModel,
      remote: provider?.remote ?? false,
      status: ending.status,
      reason: ending.status === 'ok' ? null : (ending.reason ?? null),
      questions: progress.questions,
      sources: progress.sources.length,
      requestBytes: progress.requestBytes,
      latencyMs,
      attempts,
      usage,
    });
    return {
      advisory: true,
      evaluationId: randomUUID(),
      answers: {},
      ...ending,
      sourceSummary: progress.sources.map(({ text: _, ...summary }) => summary),
      provider: progress.provider,
      warnings: progress.warnings,
    };
  }

  /** The order of work. A refusal at any step means that no later step runs. */
  private async run(
    validated: Validation,
    progress: Progress,
    { purpose, signal }: AskOptions & { purpose: string },
  ): Promise<NoAnswer | { status: 'ok'; answers: Answers }> {
    const { provider, consent = NO_CONSENT, secrets = [], preview } = this.options;
    const { limits } = this.access;
    if (!provider) return { status: 'skipped', reason: 'consumer_off' };
    if (provider.remote && !consent.allowRemote) return { status: 'skipped', reason: 'not_approved' };
    if (provider.missingKey && !preview) return { status: 'skipped', reason: 'missing_key' };

    const valid = await validated();
    if (!valid.ok) return unavailable('invalid_input', valid.reason);
    const { state, questions } = valid.value;
    progress.questions = questions.length;

    const collected = await collect(valid.value, this.access);
    if (!collected.ok) return collected.reason;
    const sources = collected.value;
    progress.sources = sources;

    const denial = provider.remote && (await guardOutgoing({ sources, rest: [state, questions] }, consent, secrets));
    if (denial) return denial;

    const request = { state, sources, questions };
    const body = provider.serialise(request);
    const size = measure(request, body, limits, provider.remote);
    progress.requestBytes = size.requestBytes;
    if (size.exceeded.length > 0)
      return { ...unavailable('state_too_large', `Over ${size.exceeded.join(', ')}.`), size };
    progress.warnings = sizeWarnings(size);

    if (signal?.aborted) return { status: 'cancelled' };
    if (provider.remote && preview) {
      preview(purpose, body);
      return { status: 'skipped', reason: 'dry_run' };
    }
    if (provider.remote) {
      const reservation = await this.budget.reserve();
      if (reservation !== 'reserved') return unavailable(reservation);
      if (!(await stillTheSame(valid.value, sources, this.access))) return unavailable('source_changed');
    }

    const started = performance.now();
    const reply = await provider.answer(request, { timeoutMs: limits.timeoutMs, signal });
    progress.provider.latencyMs = Math.round(performance.now() - started);
    progress.provider.attempts = reply.attempts;
    if (signal?.aborted) return { status: 'cancelled' };
    if (reply.status === 'unsupported') return { status: 'unsupported' };
    if (reply.status === 'unavailable') return unavailable(reply.reason);
    progress.provider.returnedModel = reply.model;
    progress.provider.usage = reply.usage;

    const answers = checkAnswers(questions, reply.answers, provider.remote ? 'provider' : 'fitted');
    if (!answers) return unavailable('invalid_response');
    return (await stillTheSame(valid.value, sources, this.access)) ? { status: 'ok', answers } : { status: 'stale' };
  }
}

function freshProgress(provider: Provider | null): Progress {
  const { name = 'none', model = null } = provider ?? {};
  return {
    questions: 0,
    sources: [],
    requestBytes: 0,
    warnings: [],
    provider: { name, requestedModel: model, returnedModel: null, latencyMs: 0, attempts: 0, usage: null },
  };
}
