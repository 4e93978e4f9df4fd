import { memoised } from '../../base/collections.js';
import type { Weights } from '../../base/scoring.js';
import type { ChangeIndex } from '../../diff/change-index.js';
import type { Failure } from '../../failure/failure.js';
import type { Proof } from '../../result/result.js';
import { quoted } from '../../text/words.js';
import { type Account, accountOf } from './account.js';
import { evidenceOf, tiesOf } from './evidence.js';
import { type Lead, leadsOf } from './leads.js';
import type { Tie } from './ties/tie.js';
import fitted from './weights/suspects.json' with { type: 'json' };
import { sharesIdentifier } from './words/identifiers.js';

/** How a failure and the diff meet. Failures that read alike share one, so it is never to be changed. */
export interface Overlap {
  /** The likeliest first. */
  readonly leads: readonly Lead[];
  /** Set when the overlap is enough to say that the change caused the failure. */
  readonly proof: Proof | null;
  /** A check of whole files, such as a formatter, names a changed file. That is proof only if the base's run could be read. */
  readonly namedByCheck: Proof | null;
  /** A finding is on an unchanged line of a changed file. That is proof only if a run without the change passed. */
  readonly onUnchangedLine: Proof | null;
  /** A changed file shares more than everyday words with the failure. Without that, a suspect supports no verdict. */
  readonly isTied: boolean;
  /** Something firmer than shared words ties the failure to the change. It is then never advised to re-run. */
  readonly touchesChange: boolean;
  /** The network or the runner failed, so it is never folded in with a bug in the code. */
  readonly standsAlone: boolean;
}

const NONE: Overlap = {
  leads: [],
  proof: null,
  namedByCheck: null,
  onUnchangedLine: null,
  isTied: false,
  touchesChange: false,
  standsAlone: false,
};

/** The legs of a matrix mostly fail alike, so each failure is compared with the diff only once. */
const knownOverlaps = memoised((_: ChangeIndex) => new Map<string, Overlap>());

export function overlapOf(failure: Failure, index: ChangeIndex): Overlap {
  if (index.change.files.length === 0) return NONE;
  const { type, test, message, locations, clues, excerpts, headline } = failure;
  const shown = excerpts.map(({ startLine, lines }) => [startLine - (headline.line ?? 0), lines]);
  const key = JSON.stringify([type, test, message, locations, clues?.signal, clues?.command, shown]);
  const known = knownOverlaps(index);
  const overlap = known.get(key) ?? overlapWith(accountOf(failure), index, fitted.weights);
  known.set(key, overlap);
  return overlap;
}

/** With any weights, for cross-validation. */
export function overlapWith(account: Account, index: ChangeIndex, weights: Weights): Overlap {
  const ties = tiesOf(account, index);
  const proven = ties.find(({ proof }) => proof);
  const findingAbout = (about: Tie['finding']): Proof | null => {
    const tie = proven ? undefined : ties.find(({ finding }) => finding === about);
    const place = tie && index.place(tie.file, tie.line);
    return place ? { text: `${quoted(place.path)} was changed here`, url: place.url } : null;
  };
  const leads = leadsOf(evidenceOf(account, ties, index), index, weights);
  const sharesCode = ({ suspect: { path } }: Lead): boolean => {
    const file = index.find({ path, rooted: true });
    return file !== undefined && sharesIdentifier(account, file);
  };
  return {
    leads,
    proof: proven?.proof ? { text: proven.proof, url: index.place(proven.file, proven.line).url } : null,
    namedByCheck: findingAbout('file'),
    onUnchangedLine: findingAbout('line'),
    isTied: ties.some(({ onlyRanks }) => !onlyRanks) || leads.some(sharesCode),
    touchesChange: ties.some(({ firm, proof }) => firm || proof),
    standsAlone: account.isInfrastructure && !proven,
  };
}
