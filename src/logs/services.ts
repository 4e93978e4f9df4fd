import type { Fault } from '../failure/failure.js';
import { quoted } from '../text/words.js';
import type { SectionFinding } from './excerpts.js';
import type { Finding } from './finding.js';
import type { LogLine } from './log-line.js';
import type { Section } from './sections.js';
import { STRONG } from './signals.js';

/** The runner prints a failed service's log under the first of these. Older runners say the second, and print it later. */
const FAILED =
  /^##\[group\]Service container (\S{1,80}) failed\.|^##\[error\]Failed to initialize, (\S{1,80}) service is /;
const PRINTS_A_LOG = /^Print service container logs: /;
const ENDS_A_LOG = /^##\[(?:endgroup|error)\]|^Stop and remove container: /;
/** A server marks the level of each line, and a notice may well hold words such as "cannot". */
const ONLY_A_NOTICE = /\b(?:warn(?:ing)?|note|notice|info|debug)\b|\bLOG: |"s":"[IW]"/i;

/** A service container that never became healthy. Its own log is the lines between `from` and `to`. */
interface Service {
  name: string;
  from: number;
  to: number;
}

function failedServiceIn({ step, lines }: Section): Service | undefined {
  // Services start before the workflow's first step, so a step that prints these words only quotes them.
  const at = step.script.length > 0 ? -1 : lines.findIndex(({ text }) => FAILED.test(text));
  const [, grouped, named] = FAILED.exec(lines[at]?.text ?? '') ?? [];
  const name = grouped ?? named;
  if (!name) return undefined;
  // A container's name holds that of its image, which is often the service's too.
  const printed = lines.flatMap(({ text }, index) => (PRINTS_A_LOG.test(text) ? index : []));
  const from = grouped
    ? at
    : printed.length === 1
      ? printed[0]
      : printed.find((each) => lines[each]?.text.includes(name));
  if (from === undefined) return { name, from: at, to: at };
  const to = lines.findIndex(({ text }, index) => index > from && ENDS_A_LOG.test(text));
  return { name, from, to: to < 0 ? lines.length : to };
}

/** Where a service failed, only what it said itself can be the cause. If it said nothing wrong, the runner's word is. */
export function ofFailedService(section: Section, findings: Finding[]): Finding[] {
  const service = failedServiceIn(section);
  if (!service) return findings;
  const where = (holds: (line: LogLine) => unknown, among: readonly Finding[]): Finding[] =>
    among.filter(({ at }) => section.lines[at] && holds(section.lines[at]));
  const own = where(
    ({ bare }) => !ONLY_A_NOTICE.test(bare.slice(0, 80)),
    findings.filter(({ at }) => at > service.from && at < service.to),
  );
  return (
    [
      where(({ signal }) => STRONG.has(signal), own),
      where(({ signal, symptom }) => symptom || signal === 'mention' || signal === 'complaint', own),
      where(({ text }) => text.startsWith('##[error]Failed to initialize'), findings),
    ].find(({ length }) => length > 0) ?? findings
  );
}

export function failedService({ section, finding: { at } }: SectionFinding): Fault | undefined {
  const service = failedServiceIn(section);
  if (!service) return undefined;
  const symptom = section.lines[at]?.symptom;
  const name = quoted(service.name);
  if (at <= service.from || at >= service.to)
    return { advice: `The service ${name} never became healthy. Check its health command, and how long it is given.` };
  // A full disk is no fault of the workflow's.
  if (symptom?.kind === 'infrastructure' && !symptom.weak && !symptom.topic) return undefined;
  return {
    advice: `The service ${name} said this and did not start. Check its image and settings under \`services\`.`,
  };
}
