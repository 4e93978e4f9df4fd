import { sumOf } from '../base/collections.js';
import { type Features, logistic, rounded, type Weights, weighted } from '../base/scoring.js';
import type { RawAnswer } from '../system1/answers.js';
import type { ChangeState, TextOf } from '../triage/ask/questions.js';
import { isEnglish } from './language.js';
import fitted from './weights/clarity.json' with { type: 'json' };

export type Part = keyof typeof fitted.weights;

const PREFIX = /^(?:\[[^\]]{1,30}\] ?|[\w./()!, -]{1,30}: )/;
const LINK =
  /(?:\b(?:fix(?:es|ed)?|clos(?:es?|ed)|resolves?|refs?|see|bug)\b:? *)?(?:https?:\/\/\S+|[\w/-]*#\d+|\b[A-Z]{2,10}-\d+\b)/gi;
const ISSUE =
  /\b(?:fix(?:es|ed)?|resolves?|refs?|bug|see|related to)\b:? *(?:https?:|[\w/-]*#\d)|\/issues\/\d|\b[A-Z]{2,10}-\d{2,}\b/i;
const CODE = /```[\s\S]*?(?:```|$)|`[^`\n]*`/g;
const REASON =
  /\b(?:because|since|so that|so (?:we|it|the)|otherwise|in order to|to (?:avoid|prevent|allow|make|keep|ensure|support|fix)|due to|caus(?:e[sd]?|ing)|leads? to|previously|currently|used to|no longer|allows?|needed|wrong(?:ly)?|incorrect(?:ly)?|fail(?:s|ed|ing)?|crash\w*|leaks?|broken?|regression)\b/i;
/** A title that says what is done, and not only to what. */
const ACTION =
  /\b(?:add|allow|avoid|support|mention|document|link|remove|drop|use|make|keep|handle|ignore|skip|prevent|return|run|set|enable|disable|replace|move|show|check|ensure|not|don't)(?:s|e?d|ing)?\b/i;
const SPEAKS_FOR_ITSELF =
  /\b(?:typos?|spelling|grammar|bump\w{0,3}|upgrad\w{1,3}|dependenc(?:y|ies)|deps|release|changelog|sync(?:ed)?|rename|unused|dead (?:code|link)|broken link|deprecat\w+)\b|\bv?\d+\.\d+|\bv\d+\b/i;
const ADDS =
  /^(?:add(?:s|ed|ing)?|implement\w{0,3}|support|allow|mention|document|link|remove[sd]?|drop|do not|don't)\b/i;
const VAGUE =
  /^(?:updat\w+|improv\w+|fix\w*|clean\w*|up|tweak\w*|chang\w+|misc|minor|some|stuff|things?|wip|refactor\w*|various|more|small|little|bit|better|clarify|adjust\w*|issues?|bugs?|errors?|problems?|code|files?|text)$/i;
/** Words that say something got better, and not how. */
const HEDGE =
  /\b(?:improve\w*|clean(?:ed|s)?[ -]?up|minor|misc\w*|tweak\w*|better|some|various|refactor\w*|edits?|fixes(?! \S)|adjustments|polish\w*|stuff|wip|a (?:bit|little))\b/i;
const CASE = /\b(?:when|if|unless|instead of|rather than|without|in case of)\b/i;
const FILLER = /^(?:a|an|the|of|in|on|to|for|and|with|is|it|this|that)$/i;
const LIST_ITEM = /^ {0,4}(?:[-*+•]|\d{1,2}[.)]) (?:\[[xX]\] )?/;
/** A reviewer reads this many added and removed lines sooner than any description. */
const TINY = 6;
/** Up to this many, a full sentence of a title mostly says enough. */
const MODEST = 150;
const TESTED = /\b(?:test(?:s|ed|ing)?|verified|checked|reproduc\w+|manually|benchmark\w*)\b/i;

const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{N}][\p{L}\p{N}_'.-]*/gu) ?? [];

const isSpecific = (word: string): boolean => !FILLER.test(word) && !VAGUE.test(word);

/** Two or more items that each name something. A squash commit's "fix", "wip" and "address review" do not. */
function listsChanges(body: string): boolean {
  const items = body.split('\n').filter((line) => LIST_ITEM.test(line));
  return items.filter((item) => wordsIn(item.replace(LIST_ITEM, '')).filter(isSpecific).length >= 3).length >= 2;
}

export function clarityFeatures({ change }: ChangeState, textOf: TextOf): Features {
  const [fullTitle, body] = [textOf('title'), textOf('description')];
  const title = fullTitle.replace(PREFIX, '').replace(LINK, '');
  const prose = body.replace(LINK, '');
  const titleWords = wordsIn(title).filter((word) => !FILLER.test(word));
  const specific = titleWords.filter((word) => !VAGUE.test(word)).length;
  const written = new Set(wordsIn(prose.toLowerCase())).size;
  const { source, config, docs } = change ?? {};
  const lines = sumOf([source, config, docs], (role) => (role?.added ?? 0) + (role?.deleted ?? 0));
  const isAddition = ADDS.test(title) || /^feat/i.test(fullTitle);
  const isRevert = /^revert\b/i.test(fullTitle);
  const isPlain = !HEDGE.test(title) && !isRevert;
  // The size of a change matters only as far as the description falls short.
  const silence = Math.max(0, 1 - written / 25);
  const selfEvident = SPEAKS_FOR_ITSELF.test(title);
  const listed = listsChanges(prose);
  // A vague title matters only as far as the body fails to make up for it.
  const restsOnTitle = listed ? 0 : Math.max(0, 1 - written / 50);
  return {
    bias: 1,
    specificWords: Math.log1p(Math.min(specific, 7)),
    vagueWords: restsOnTitle * (titleWords.length > 0 ? 1 - specific / titleWords.length : 1),
    selfEvident: Number(selfEvident),
    namesAnAddition: Number(isAddition),
    namesAnAction: Number(ACTION.test(title)),
    hedged: restsOnTitle * Number(HEDGE.test(title)),
    listsChanges: Number(listed),
    titleIsEnough: Number(isPlain && lines <= TINY && specific >= 2),
    detailedTitle: Number(isPlain && ((lines <= MODEST && specific >= 4) || (isAddition && specific >= 3))),
    written: Math.log1p(Math.min(written, 60)),
    reason: Number(REASON.test(`${title}\n${prose}`)),
    issue: Number(ISSUE.test(`${fullTitle}\n${body}`)),
    tested: Number(TESTED.test(prose)),
    namesACase: Number(CASE.test(title)),
    unexplainedSize: selfEvident ? 0 : silence * Math.log1p(lines),
    unexplainedRewrite: selfEvident ? 0 : silence * Math.log1p(source?.deleted ?? 0),
    revert: Number(isRevert) * silence,
  };
}

/** Whatever the weights say, a list of changes says what changes, and a tiny change needs only a title that names it. */
export function probabilityFrom(features: Features, part: Part, weights: Weights): number {
  const isSettled = (part === 'clear' || part === 'what') && (features.listsChanges || features.titleIsEnough);
  return Math.max(logistic(weighted(features, weights)), isSettled ? 0.5 : 0);
}

function probabilityOf(part: Part, state: ChangeState, textOf: TextOf): number {
  return rounded(probabilityFrom(clarityFeatures(state, textOf), part, fitted.weights[part]));
}

export function judgeClarity(state: ChangeState, textOf: TextOf): RawAnswer {
  const english = isEnglish(`${textOf('title')}\n${textOf('description')}`.replace(CODE, '').replace(LINK, ''));
  if (!english) return { type: 'choice', choice: 'unknown', probabilities: null, confidence: null };
  const clear = probabilityOf('clear', state, textOf);
  const probabilities = { clear, lacking: rounded(1 - clear), unknown: 0 };
  return { type: 'choice', choice: clear >= 0.5 ? 'clear' : 'lacking', probabilities, confidence: null };
}

export function judgePart(part: Part, state: ChangeState, textOf: TextOf): RawAnswer {
  return { type: 'predicate', probabilityTrue: probabilityOf(part, state, textOf) };
}
