import { sumOf } from '../../base/collections.js';
import type { CauseWithFailures } from '../../causes/cause.js';
import type { ChangedFile } from '../../diff/change.js';
import type { ChangeIndex } from '../../diff/change-index.js';
import type { Selection } from '../../evidence/store.js';
import type { Description } from '../../gather/gathered.js';
import { type Notice, notice } from '../../result/notice.js';
import { type Consent, isForbidden, maySend } from '../../system1/consent.js';
import { clip, KiB, lineBytes, takeWithin } from '../../text/bytes.js';
import { clean } from '../../text/clean.js';
import { roleOf } from '../../text/paths.js';
import { counted, number } from '../../text/words.js';
import { type Batch, descriptionEvidence } from './batches.js';
import { lineQuestions } from './cause-line.js';
import { RISK_QUESTION } from './questions.js';
import { diffQuestions, EXPLAINS_QUESTION, isUnproven, type MaintainerQuestion } from './remote-questions.js';

const DIFF = { files: 12, bytes: 18 * KiB };
const SUSPECTS = { files: 2, bytes: 8 * KiB };
const ROLES_WORTH_READING = ['source', 'config', 'test', 'docs'];

/** Makes the batches that leave the machine. What lacks consent is left out here, and named. */
export class RemotePlanner {
  readonly notices: Notice[] = [];
  private diff: Promise<Selection[]> | undefined;

  constructor(
    private readonly consent: Consent,
    private readonly index: ChangeIndex,
    private readonly description: Description | null,
  ) {}

  async forCause(batch: Batch, { cause, lead }: CauseWithFailures): Promise<Batch | null> {
    if (!this.consent.outputs)
      return this.withhold('Test output and logs were not sent, because `remote-outputs` is off.');
    if (!lead.source.complete) return this.withhold('Output that was cut off was not sent.');
    const files = cause.suspects.flatMap(({ path, line }) => {
      const file = this.index.find({ path, rooted: true });
      const distance = ({ newStart }: { newStart: number }): number => Math.abs(newStart - (line ?? 0));
      return file ? [{ ...file, hunks: file.hunks.toSorted((a, b) => distance(a) - distance(b)) }] : [];
    });
    const hunks = selectHunks(await this.allowed(files.length > 0 ? files : this.readable()), SUSPECTS);
    const title = this.described().slice(0, 1);
    const opinion = hunks.length > 0 && isUnproven(cause) ? [EXPLAINS_QUESTION] : [];
    return {
      ...batch,
      evidence: [...batch.evidence, ...title, ...hunks],
      questions: [...batch.questions, ...lineQuestions(lead.failure), ...opinion],
    };
  }

  async forChange(batch: Batch): Promise<Batch> {
    const clarity = batch.questions.filter((question) => question !== RISK_QUESTION);
    const hunks = clarity.length < batch.questions.length ? await this.wholeDiff() : [];
    const narrow = hunks.length > 0 ? diffQuestions(this.description !== null) : [];
    return { ...batch, evidence: [...this.described(), ...hunks], questions: [...clarity, ...narrow] };
  }

  async forMaintainer({ state }: Batch, questions: readonly MaintainerQuestion[]): Promise<Batch | null> {
    const evidence = questions.length > 0 ? [...this.described(), ...(await this.wholeDiff())] : [];
    const bare = questions.map(({ threshold: _, label: __, ...question }) => question);
    return evidence.length > 0
      ? { purpose: 'questions', subject: 'questions', state, evidence, questions: bare }
      : null;
  }

  private described(): Selection[] {
    return this.description ? descriptionEvidence(this.description) : [];
  }

  private readable(): ChangedFile[] {
    const rank = ({ path }: ChangedFile): number => ROLES_WORTH_READING.indexOf(roleOf(path));
    const files = this.index.change.files.filter((file) => file.hunks.length > 0 && rank(file) >= 0);
    return files.sort((a, b) => rank(a) - rank(b) || b.added + b.deleted - a.added - a.deleted);
  }

  private wholeDiff(): Promise<Selection[]> {
    this.diff ??= this.allowed(this.readable()).then((allowed) => {
      const { totalFiles } = this.index.change;
      const selections = selectHunks(allowed, DIFF);
      const outside = this.readable().length - allowed.length;
      const why =
        outside > 0 ? ` ${number(outside)} lacked consent in \`remote-include\`, or may hold credentials.` : '';
      if (totalFiles > 0)
        this.withhold(
          `Hunks of ${number(selections.length)} of ${counted(totalFiles, 'changed file')} were chosen to send.${why}`,
        );
      return selections;
    });
    return this.diff;
  }

  private async allowed(files: readonly ChangedFile[]): Promise<ChangedFile[]> {
    const consents = await Promise.all(files.map(({ path }) => maySend(this.consent, { type: 'diff', name: path })));
    return files.filter(({ previousPath }, at) => consents[at] && !isForbidden(previousPath ?? ''));
  }

  private withhold(message: string): null {
    if (!this.notices.some((each) => each.message === message)) this.notices.push(notice('not_sent', message));
    return null;
  }
}

/** Verbatim leading lines of each file's hunks, with the bytes shared evenly between the files. */
function selectHunks(files: readonly ChangedFile[], most: { files: number; bytes: number }): Selection[] {
  const chosen = files.slice(0, most.files);
  return chosen.flatMap(({ path, hunks }): Selection[] => {
    let left = most.bytes / chosen.length;
    const excerpts = hunks.flatMap(({ newStart, lines: all }) => {
      const lines = takeWithin(
        all.slice(0, 1_000).map((line) => clip(clean(line), 500)),
        left,
        lineBytes,
      );
      left -= sumOf(lines, lineBytes) + 5;
      return lines.length > 0 ? [{ startLine: newStart, lines }] : [];
    });
    return excerpts.length > 0 ? [{ type: 'diff', name: path, excerpts, complete: true }] : [];
  });
}
