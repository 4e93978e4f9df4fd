const LONGEST = 400;

/** What differs between two printings of one failure: machines, clocks, addresses and positions. */
const INCIDENTAL: ReadonlyArray<readonly [RegExp, string]> = [
  [/^(?:##\[\w+\]|\[ERROR\]|E {2,})\s*/, ''],
  [/\\+/g, '/'],
  [/\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.,]{0,16}Z?|\b\d\d:\d\d:\d\d[\d.]{0,10}/g, '<time>'],
  [/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b0x[\da-f]{6,16}\b|@[\da-f]{6,8}\b|\b[\da-f]{32,64}\b/gi, '<id>'],
  [/\b(?:\d{1,3}(?:\.\d{1,3}){3}|localhost)(?::\d{1,5})?/g, '<host>'],
  [/(?<![\w./-])(?:[A-Za-z]:)?\/(?:[^\s'"]{0,100}\/)?(?:tmp|Temp|var\/folders)\/[^\s'"]{1,200}/g, '<temp>'],
  [/(?<![\w:./-])(?:file:\/\/\/?)?(?:[A-Za-z]:)?(?:\/[\w.@+~-]{1,100}){1,30}\/(?=[\w.@+-])/g, ''],
  [/(?<![\w:./-])(?:[\w.@+~-]{1,100}\/){1,30}(?=[\w.@+-]{1,100}\.\w{1,9}[:(]\[?\d)/g, ''],
  [/(\.[A-Za-z]\w{0,9})(?::\d{1,7}){1,2}|(\.[A-Za-z]\w{0,9})(?:\(|:\[)\d{1,7},\d{1,5}[)\]]/g, '$1$2'],
  [/\b\d{1,9}(?:\.\d{1,9})? ?(?:ms|s|secs?|seconds?)\b/g, '<duration>'],
  [/\s+/g, ' '],
];

/** Lines that every failing job prints. Two jobs that share one have nothing in common. */
const GENERIC =
  /^\W{0,8}(?:(?:error|fatal):? )?(?:(?:the )?(?:process|command|job|script|step|task)\b.{0,200}\b(?:exit(?:ed)?(?: with)?(?: exit| status)?(?: code| status)?|code):? -?\d+|the operation was canceled|(?:build|tests?|job|command) fail(?:ed|ure)|exit (?:code|status):? \d+|g?make(?:\[\d+\])?: \*\*\*.{0,200}error \d+|fail(?:ed|ure)?|error)\W{0,4}$/i;

/** Messages that unrelated tests share, so that they identify a failure only together with its place. */
const VAGUE =
  /^(?:[\w.$]{0,80}(?:Error|Exception|Failure\w{0,20})\b(?: \[\w+\])?:? ?)?(?:null|at \S{1,200}|assert(?:ion)?(?: failed)?(?: false| none| not true)?|failed(?::? (?:asserting|did not|timeout|after|with|in|at|on|\d|\().{0,32})?|test failed|expected:? .{0,3}\b(?:true|false|null|undefined|nil|[01])\b.{0,30}|(?:false|true) is not (?:true|false)|expect\(.{0,30}\)[\w.]{0,40}\(.{0,30}\)(?: \/\/ [\w. ]+)?(?: expected: (?:true|false).*)?|expected values to be [\w -]+:?|assertion `.{0,20}` failed|(?:test )?time(?:d )?out.{0,200})?\W{0,3}$/i;

/** The same for two printings of one failure. Null for a line that says only that something failed. */
export function signatureOf(message: string): string | null {
  const signature = INCIDENTAL.reduce(
    (text, [pattern, stand]) => text.replace(pattern, stand),
    message.trim().slice(0, LONGEST),
  ).trim();
  return signature === '' || GENERIC.test(signature) ? null : signature;
}

export function isVague(signature: string): boolean {
  return VAGUE.test(signature);
}

/** A signature without its values, which is what the cases of one parametrised test share. */
export function shapeOf(signature: string): string {
  return signature.replace(/'[^']{0,200}'|"[^"]{0,200}"|-?\b\d[\d.]{0,30}/g, '_');
}
