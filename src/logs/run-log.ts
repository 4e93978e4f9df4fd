import { detach } from '../text/bytes.js';
import { endingLinesAtCr, forEachLine } from '../text/lines.js';
import type { Chunks } from '../text/text-stream.js';
import { type LogOptions, type LogReading, readSurvey } from './read-log.js';
import { Surveyor } from './survey.js';

/** One job's part of a log. Its line numbers are those of the whole text. */
interface JobReading {
  /** Null where the text is the log of a single job, and so names none. */
  name: string | null;
  /** For a named job: what the runner's own lines say of it. */
  ended: 'failed' | 'cancelled' | 'passed' | 'cut-off' | null;
  reading: LogReading;
}

/** `gh run view --log` puts the job's name and the step's before each line, with tabs. */
const JOB_AND_STEP = /^([^\t]{1,300})\t[^\t]{0,300}\t(?=\S{0,16}?\d{4}-\d\d-\d\dT)/;
/** A saved terminal session may have a prompt or a warning ahead of the output. */
const STARTS_WITHIN_LINES = 10;
/** Four times the largest matrix. Any further jobs are read as part of the last one. */
const MOST_JOBS = 1_024;

/** Reads a log that is either one job's, or a whole run's as `gh run view --log` and `--log-failed` print it. */
export async function readJobs(chunks: Chunks, options: Pick<LogOptions, 'ruleMatches'> = {}): Promise<JobReading[]> {
  const jobs: JobReading[] = [];
  let surveyor = new Surveyor(options.ruleMatches);
  let name: string | null = null;
  await forEachLine(endingLinesAtCr(chunks), (raw, number, endsInCr) => {
    if (name === null && number > STARTS_WITHIN_LINES) return surveyor.push(raw, number, endsInCr);
    const [prefix, job] = JOB_AND_STEP.exec(raw) ?? [];
    if (job !== undefined && job !== name && jobs.length < MOST_JOBS) {
      if (name !== null) jobs.push(jobOf(name, surveyor));
      [name, surveyor] = [detach(job), new Surveyor(options.ruleMatches)];
    }
    // The further lines of a message have the prefix and no time.
    const untimed = name !== null && raw.startsWith(`${name}\t`) ? raw.indexOf('\t', name.length + 1) + 1 : 0;
    surveyor.push(raw.slice(prefix?.length ?? untimed), number, endsInCr);
  });
  return [
    ...jobs,
    name === null ? { name, ended: null, reading: readSurvey(surveyor.finish(), {}) } : jobOf(name, surveyor),
  ];
}

/** A run's log holds its green jobs too, so here only the runner's own mark makes a job a failed one. */
function jobOf(name: string, surveyor: Surveyor): JobReading {
  const survey = surveyor.finish();
  if (!survey.sections.some(({ section }) => section.step.failedAt !== null)) {
    // Where the job's end is missing, so may its mark be, and a known tool's word then counts.
    const asItStands = survey.ending ? null : readSurvey(survey, {});
    if (asItStands?.failures[0]?.clues?.tool) return { name, ended: 'failed', reading: asItStands };
    const reading = readSurvey({ ...survey, ending: 'well' }, {});
    return survey.ending
      ? { name, ended: 'passed', reading }
      : { name, ended: 'cut-off', reading: { ...reading, outcome: 'empty' } };
  }
  const reading = readSurvey(survey, { knownToFail: true });
  return { name, ended: reading.failures[0]?.clues?.signal === 'cancelled' ? 'cancelled' : 'failed', reading };
}
