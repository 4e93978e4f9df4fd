import { isManifest } from '../../diff/manifests.js';
import { roleOf } from '../../text/paths.js';
import type { OriginFacts } from './facts.js';

/** Some failures read alike on many pull requests because each author made the same slip. */

const ABOUT_THE_PULL_REQUEST =
  /\b(?:pull request|PR|title|change ?(?:log|set)s?|sign(?:ed)?[ -]?off|DCO|CLA|labels?|milestone|commit.?(?:lint|message)s?|conventional|release.?notes?|news|branch name)\b/i;
/** A file that has to be kept in step with the code, or a measure of the code. */
const OUT_OF_STEP =
  /snapshot|golden|approv|baseline|generat|codegen|\bgit (?:diff|status)|lock.?file|[.-]lock\b|go\.(?:mod|sum)|\btidy|migration|format|fmt\b|coverage|out.of.(?:date|sync)|\b(?:in sync|up.to.date|outdated|stale)\b/i;

/** A test that holds the code to a stored file, or that says how to bring one up to date. */
const CHECKS_A_FILE =
  /snapshot|golden|approv|baseline|generated|\b(?:in sync|up.to.date|out.of.(?:date|sync)|outdated|stale)\b|--?update\b|\bUPDATE [A-Z]|\b(?:re-?)?run (?:with\b|[`'"]|\S+[/ ]\S)|^(?=.*\b(?:differ|(?:mis)?match|missing from|not listed)).*\w\.(?:json|ya?ml|md|txt|html|sql|svg|png|xml|out|pot?)\b/i;
const ABOUT_DEPENDENCIES = /\baudit\b|vulnerab|advisor/i;

/** Whether this change could have made the failure by itself, however many other changes made it too. */
export function mayBeOwnSlip({ seen: { failure, job, overlap }, change }: OriginFacts): boolean {
  const { type, message, clues, locations, symptoms, test } = failure;
  const [symptom] = symptoms;
  if (symptom?.kind === 'infrastructure') return false;
  const isPlaced = type === 'test' || locations.length > 0;
  const around = `${job?.name} ${clues?.step} ${message}`.replaceAll('_', ' ');
  if (symptom?.policy || (!isPlaced && symptom?.kind !== 'dependency' && ABOUT_THE_PULL_REQUEST.test(around)))
    return true;

  const paths = (change?.files ?? []).map(({ path }) => path);
  if (change && paths.every((path) => roleOf(path) === 'docs') && overlap.leads.length === 0) return false;
  const changesDependencies = paths.some((path) => isManifest(path) || roleOf(path) === 'lock');
  if (type !== 'test' && ABOUT_DEPENDENCIES.test(around)) return changesDependencies;
  if (symptom?.kind === 'dependency' && changesDependencies) return true;
  if (type === 'test') return CHECKS_A_FILE.test(`${test?.name} ${message}`.replaceAll('_', ' '));
  // A formatter judges each file by itself, so its finding in a file that this change left alone is not this change's.
  if (type === 'diagnostic')
    return overlap.namedByCheck !== null || /\bgit (?:diff|status)|generat|codegen/i.test(around);
  return symptom?.kind === 'lint' || OUT_OF_STEP.test(around);
}

/** A test or a finding says what is wrong. A script's own words may be about any rule of the project. */
export function isPinnedDown({ seen: { failure } }: OriginFacts): boolean {
  return failure.type !== 'error' || failure.locations.length > 0 || failure.symptoms.some(({ weak }) => !weak);
}
