import * as z from 'zod';
import type { FailedCase } from '../failed-case.js';
import { jsonFormat, someNumber, someText } from '../json/format.js';
import type { TestRun } from '../test-run.js';

// behave splits a message into lines.
const messageSchema = z.union([z.string(), z.array(z.string()).transform((lines) => lines.join('\n'))]).catch('');
const hookSchema = z.object({
  name: someText,
  // cucumber-js lists its hooks as hidden steps.
  hidden: z.boolean().catch(false),
  match: z.object({ location: someText }).catch({ location: '' }),
  result: z.object({ status: someText, error_message: messageSchema }).catch({ status: '', error_message: '' }),
});
const hooksSchema = z.array(hookSchema).catch([]);
const elementSchema = z.object({
  type: someText,
  name: someText,
  line: someNumber,
  // behave has these two in place of `uri` and `line`.
  location: someText,
  status: someText,
  before: hooksSchema,
  after: hooksSchema,
  steps: z.array(hookSchema.extend({ before: hooksSchema, after: hooksSchema })).nullish(),
});
const featureSchema = z.object({
  name: someText,
  uri: someText,
  keyword: someText,
  elements: z.array(elementSchema).nullish(),
});
const reportSchema = z
  .array(featureSchema)
  .refine((features) => features.some(({ uri, keyword, elements }) => (uri || keyword) && elements));

type Feature = z.infer<typeof reportSchema>[number];
type Element = NonNullable<Feature['elements']>[number];
type Step = Element['before'][number];

const FAILED = /^(?:failed|ambiguous|undefined|(?:\w{1,12}_)?error)$/i;
const PASSED = /^(?:passed|pending_warn)$/i;

/** Cucumber for JavaScript, Ruby and the JVM write this, and so do behave, godog and others. A scenario is one test. */
export const cucumber = jsonFormat(reportSchema, (features, run) => {
  for (const feature of features) readFeature(feature, run);
});

function readFeature(feature: Feature, run: TestRun): void {
  const scenarios = scenariosOf(feature);
  let earlierAttempt: FailedCase | null = null;
  for (const [index, { scenario, background }] of scenarios.entries()) {
    const failed = failureIn(feature, scenario, background);
    if (failed && isSameScenario(scenario, scenarios[index + 1]?.scenario)) {
      earlierAttempt ??= failed;
      continue;
    }
    const steps = (scenario.steps ?? []).filter(({ hidden }) => !hidden);
    const passed = !failed && steps.length > 0 && steps.every(({ result }) => PASSED.test(result.status));
    const failure = failed ?? earlierAttempt;
    if (passed && earlierAttempt) run.passOnRetry(earlierAttempt);
    else if (passed) run.pass();
    else if (failure) run.fail(failure);
    else run.skip();
    earlierAttempt = null;
  }
}

/** A background is listed again before each scenario, with the results that it had there. */
function scenariosOf({ elements }: Feature): Array<{ scenario: Element; background: Element | undefined }> {
  return (elements ?? []).flatMap((element, index, all) => {
    const background = all[index - 1]?.type === 'background' ? all[index - 1] : undefined;
    const isScenario = element.type !== 'background' || (!all[index + 1] && stepsOf(element).some(hasFailed));
    return isScenario ? [{ scenario: element, background }] : [];
  });
}

/** Ruby's `--retry` lists each attempt. The rows of an outline can share a name and a line, but not all their steps. */
function isSameScenario(one: Element, other: Element | undefined): boolean {
  const identity = ({ name, line, steps }: Element): string =>
    JSON.stringify([name, line, steps?.map((step) => step.name)]);
  return other !== undefined && one.line > 0 && identity(one) === identity(other);
}

/** With the hooks, in the order that they ran. */
function stepsOf(element: Element | undefined): Step[] {
  if (!element) return [];
  const steps = (element.steps ?? []).flatMap((step) => [...step.before, step, ...step.after]);
  return [...element.before, ...steps, ...element.after];
}

/** A step that is still to be written fails the run everywhere but in Ruby. */
function hasFailed({ result: { status }, match }: Step): boolean {
  return FAILED.test(status) || (/^pending$/i.test(status) && !match.location.includes('.rb:'));
}

function failureIn(feature: Feature, scenario: Element, background: Element | undefined): FailedCase | null {
  const step = [...stepsOf(background), ...stepsOf(scenario)].find(hasFailed);
  if (!step && !FAILED.test(scenario.status)) return null;
  const [file, line] = scenario.location.split(/:(?=\d{1,9}$)/);
  const what = step?.name ? `The step "${step.name}"` : 'A hook';
  return {
    name: [feature.name, scenario.name].filter(Boolean).join(' › '),
    path: feature.uri.replace(/^(?:classpath:\/?|file:(?!\/))/, '') || file,
    line: scenario.line || Number(line),
    detail:
      step?.result.error_message.trim() ||
      `${what} ended as ${step?.result.status ?? scenario.status}\n${step?.match.location ?? ''}`,
  };
}
