import type { RawAnswer } from '../system1/answers.js';
import type { Provider, ProviderRequest } from '../system1/provider.js';
import type { BuiltInId, ChangeState, FailureState, TextOf } from '../triage/ask/questions.js';
import { judgeClarity, judgePart } from './clarity.js';
import { judgeRisk } from './risk.js';

/** The batch that carries a question decides which of the two states it has. */
type Judge = (state: FailureState & ChangeState, textOf: TextOf) => RawAnswer | Promise<RawAnswer>;

const JUDGES: Record<BuiltInId, Judge> = {
  // Only a run with a failure needs the model of log lines.
  triage_kind: async (state, textOf) =>
    (await import(/* webpackChunkName: "kind" */ './kind.js')).judgeKind(state, textOf),
  triage_risk: judgeRisk,
  triage_clarity: judgeClarity,
  triage_what: (state, textOf) => judgePart('what', state, textOf),
  triage_why: (state, textOf) => judgePart('why', state, textOf),
  triage_tested: (state, textOf) => judgePart('tested', state, textOf),
};

const MODEL = 'embedded-1';

export function textsOf(sources: ReadonlyArray<{ name: string; text: string }>): TextOf {
  return (name) => sources.find((source) => source.name === name)?.text ?? '';
}

/** Answers the built-in questions from rules and fitted weights, with no key and no network. */
export const localProvider: Provider = {
  name: 'local',
  model: MODEL,
  remote: false,
  serialise: (request) => JSON.stringify(request),
  async answer({ state, sources, questions }) {
    const answers: Record<string, RawAnswer> = {};
    for (const { id } of questions) {
      if (!isBuiltIn(id) || !isKnownState(state)) return { status: 'unsupported', attempts: 0 };
      answers[id] = await JUDGES[id](state, textsOf(sources));
    }
    return { status: 'ok', answers, model: MODEL, usage: null, attempts: 0 };
  },
};

function isBuiltIn(id: string): id is BuiltInId {
  return Object.hasOwn(JUDGES, id);
}

function isKnownState(state: ProviderRequest['state']): state is FailureState & ChangeState {
  return typeof state === 'object' && state !== null && 'version' in state && state.version === 1;
}
