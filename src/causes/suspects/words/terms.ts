/** Words of English, of programming languages and of test runners, which any failure and any code may share. */
const COMMON = `a an the and or not no of to in on at by for from with without as is are was were be been has have had do does did
  it its this that these those if else elif elsif then when while unless until but than can cannot could should would will must may
  any all each only also more other same one two there which what where into out up via per got get set new use using
  def fn func function fun class struct impl enum interface module package import export require return yield await async
  const let var val mut pub public private protected static final void end begin self cls super try catch except finally raise
  throw throws rescue true false null nil none undefined int str string bool boolean object type value values name data
  result results args arg kwargs err error errors exception fail failed failure fails test tests testing spec describe
  assert assertion expect expected expects actual received equal equals eq want wanted left right diff
  src lib main index init java org com js ts py rb go rs php line file run runs running call exit code process
  traceback recent most last stack trace anonymous block levels top panic panicked thread note info warning warn`;

let commonWords: Set<string> | undefined;

function isStopWord(word: string): boolean {
  commonWords ??= new Set(COMMON.split(/\s+/));
  return word.length < 2 || commonWords.has(word);
}

/** What every library has a member named after. */
const EVERYDAY_NAME =
  /^(?:map|filter|length|size|key|keys|item|items|list|add|push|next|read|write|open|close|start|stop|default|config|options|text|path|url|user|count|status|message|context|node|build)$/;

/** Too ordinary a name to prove anything by being in both a failure and a diff. */
export function isCommonWord(name: string): boolean {
  const word = name.toLowerCase();
  return word.length < 3 || isStopWord(word) || EVERYDAY_NAME.test(word);
}

const WORD = /[A-Z]{2,30}(?![a-z])|[A-Za-z][a-z]{0,30}/g;

/** `rounds`, `rounded` and `rounding` are one word. */
function stemOf(word: string): string {
  const stem = word.replace(/(?<=.{3})(?:ies|ing|ers?|ed|es|(?<!s)s|e|y)$/, '');
  return stem.length > 3 && stem.at(-1) === stem.at(-2) ? stem.slice(0, -1) : stem;
}

/**
 * What a text is compared by: its uncommon words, and each pair of words that stand together.
 * `roundCents`, `round_cents` and "rounds cents" all give `round`, `cent` and `roundcent`, which "roundcents" gives too.
 */
export function termsIn(text: string): string[] {
  const terms: string[] = [];
  let previous = { stem: '', end: -2, isStop: true };
  WORD.lastIndex = 0;
  for (let found = WORD.exec(text); found; found = WORD.exec(text)) {
    const { 0: written, index } = found;
    const word = written.toLowerCase();
    const isStop = isStopWord(word);
    const stem = stemOf(word);
    const gap = index - previous.end;
    const inOneName = gap === 0 || (gap === 1 && text[previous.end] === '_');
    const inOnePhrase = gap === 1 && ' -'.includes(text.charAt(previous.end));
    if (!isStop) terms.push(stem);
    if ((inOneName || inOnePhrase) && !(isStop && previous.isStop)) terms.push(previous.stem + stem);
    previous = { stem: isStop ? word : stem, end: index + written.length, isStop };
  }
  return terms;
}
