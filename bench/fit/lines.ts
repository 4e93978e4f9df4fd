import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy, uniqueBy } from '../../src/base/collections.js';
import { LINE_CLASSES, type LineModels, STEP_CLASSES } from '../../src/failure/line-model/line-model.js';
import { TextModel } from '../../src/failure/line-model/text-model.js';
import type { Candidate } from '../../src/logs/candidates.js';
import { surveyLog } from '../../src/logs/survey.js';
import { parseScript } from '../../src/shell/parse.js';
import { condensed } from '../../src/shell/script.js';
import { TextStream } from '../../src/text/text-stream.js';
import { contentOf } from '../cases.js';
import { mean } from '../figures.js';
import { outOfFold, type SurveyedLog, surveyedLogs } from './surveyed-logs.js';
import type { FittedTable } from './table.js';
import { fitText, type TextExample } from './text-regression.js';

/** A line or a step's script, and its classes, the best first. */
export interface LabelledText {
  project: string;
  of: keyof LineModels;
  text: string;
  classes: readonly string[];
  weight: number;
}

export interface CorpusRow {
  /** Rows that share a step mostly share a class too, so cross-validation must keep them together. */
  project: string;
  label: string;
  step: string;
  line: string;
}

const OWN_CORPUS = 'bench/fit/model-written-lines.tsv';
const BUCKETS = { line: 16_384, step: 4_096 };
const CLASSES = { line: LINE_CLASSES, step: STEP_CLASSES };
const MOST_KEY_LINES = 4;
const MOST_RIVALS = 8;
/** A line this near a key line is often part of the same error, so it is not taught as noise. */
const NEAR_LINES = 25;
/** A line that was not labelled as the cause is only probably harmless. */
const RIVAL_WEIGHT = 0.4;

export const sharedCorpus = (data: string): CorpusRow[] => corpusIn(join(data, 'lines', 'corpus.tsv'));

function corpusIn(path: string): CorpusRow[] {
  const rows = readFileSync(path, 'utf8')
    .split('\n')
    .filter((row) => row !== '' && !row.startsWith('#'));
  return rows.map((row) => {
    const [label = '', step = '', line = ''] = row.split('\t');
    return { project: step || line, label, step, line };
  });
}

const wordsOf = (text: string): string => text.replace(/\P{L}+/gu, '').slice(0, 40);
const distinct = (candidates: Candidate[]): Candidate[] => uniqueBy(candidates, ({ line }) => wordsOf(line.bare));
const evenly = <Item>(items: Item[], most: number): Item[] =>
  items.filter((_, at) => at % Math.ceil(items.length / most) === 0);

async function textsOfLog({ project, labelled, survey }: SurveyedLog): Promise<LabelledText[]> {
  const { kinds = [], green_log: green } = labelled.item;
  const classes = kinds.filter((kind) => kind !== 'unknown');
  const all = survey.sections.flatMap(({ candidates }) => candidates);
  const keys = all.filter(({ line }) => labelled.isHeadline(line.number));
  const isFallout = ({ sort }: Candidate): boolean => sort === 'fallout' || sort === 'test-summary';
  const isFar = ({ line }: Candidate): boolean =>
    keys.every((key) => Math.abs(key.line.number - line.number) > NEAR_LINES);
  const rivals = all.filter(
    (each) => keys.length > 0 && !keys.includes(each) && !each.finding.tool && (isFallout(each) || isFar(each)),
  );
  const harmless = green
    ? (await surveyLog(new TextStream([contentOf(green)]))).sections.flatMap(({ candidates }) => candidates)
    : [];
  const script = keys[0]?.section.step.script.join('\n');

  const line = ({ line: { bare } }: Candidate, of: readonly string[], weight: number): LabelledText => ({
    project,
    of: 'line',
    text: bare,
    classes: of,
    weight,
  });
  const isLabelled = classes.length > 0 && kinds[0] !== 'unknown';
  return [
    ...(isLabelled ? distinct(keys.filter((each) => !isFallout(each))).slice(0, MOST_KEY_LINES) : []).map((each) =>
      line(each, classes, 1),
    ),
    ...evenly(distinct(rivals), MOST_RIVALS).map((each) =>
      line(each, [isFallout(each) ? 'fallout' : 'noise'], RIVAL_WEIGHT),
    ),
    ...evenly(distinct(harmless), MOST_RIVALS).map((each) => line(each, ['noise'], RIVAL_WEIGHT)),
    ...(isLabelled && script
      ? [{ project, of: 'step' as const, text: condensed(parseScript(script)), classes, weight: 1 }]
      : []),
  ];
}

export async function labelledTexts(data: string, logs: readonly SurveyedLog[]): Promise<LabelledText[]> {
  const texts: LabelledText[] = [];
  for (const log of logs) texts.push(...(await textsOfLog(log)));
  const rows = [...sharedCorpus(data), ...corpusIn(OWN_CORPUS)];
  const ofKinds = rows.filter(({ label, step }) => step !== '' && STEP_CLASSES.some((kind) => kind === label));
  return [
    // A project that fails in one way ten times teaches no more than once.
    ...uniqueBy(texts, ({ project, of, text, classes }) => `${project} ${of} ${classes[0]} ${wordsOf(text)}`),
    ...rows.map(
      ({ project, label, line }): LabelledText => ({ project, of: 'line', text: line, classes: [label], weight: 1 }),
    ),
    ...[...groupBy(ofKinds, ({ label, step }) => `${label} ${step}`).values()].flatMap((same) =>
      same.map(
        ({ project, label, step }): LabelledText => ({
          project,
          of: 'step',
          text: step,
          classes: [label],
          weight: 0.5 / Math.sqrt(same.length),
        }),
      ),
    ),
  ];
}

function tableOf(of: keyof LineModels, texts: readonly LabelledText[]) {
  const examples = texts
    .filter((text) => text.of === of)
    .map(({ text, classes, weight }): TextExample => {
      // The best class counts twice as much as each other acceptable one.
      const shares = CLASSES[of].map((name) => (classes[0] === name ? 2 : Number(classes.includes(name))));
      return { text, weight, target: shares.map((share) => share / (classes.length + 1)) };
    });
  return fitText(examples, BUCKETS[of]);
}

export function unseenLineModels(texts: readonly LabelledText[]): (project: string) => LineModels {
  return outOfFold(texts, (seen) => ({
    line: new TextModel(tableOf('line', seen)),
    step: new TextModel(tableOf('step', seen)),
  }));
}

export async function fitLines(data: string): Promise<FittedTable> {
  const logs = await surveyedLogs(data);
  const texts = await labelledTexts(data, logs);
  const modelsFor = unseenLineModels(texts);
  const projects = new Set(logs.map(({ project }) => project));
  const accuracyOn = (wanted: keyof LineModels): number =>
    mean(
      texts
        .filter(({ project, of, weight }) => of === wanted && weight === 1 && projects.has(project))
        .map(({ project, text, classes }) => {
          const shares = modelsFor(project)[wanted].shares(text).slice(0, STEP_CLASSES.length);
          return classes.includes(STEP_CLASSES[shares.indexOf(Math.max(...shares))] ?? '');
        }),
    );
  return {
    data: `${texts.length} lines and scripts: model-written ones, and those of ${logs.length} logs with model-labelled kinds.`,
    unseenProjects: { kindFromKeyLine: accuracyOn('line'), kindFromStep: accuracyOn('step') },
    weights: { line: tableOf('line', texts), step: tableOf('step', texts) },
  };
}
