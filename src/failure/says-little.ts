/** Messages that tell a reader little, and that unrelated failures share. */

/** Lines that every failing job prints. Two jobs that share one have nothing in common. */
const GENERIC =
  /^\W{0,8}(?:(?:error|fatal):? )?(?:(?:the )?(?:process|command|job|script|step|task)\b.{0,200}\b(?:exit(?:ed)?(?: with)?(?: exit| status)?(?: code| status)?|code):? -?\d+|the operation was canceled|(?:build|tests?|job|command) fail(?:ed|ure)|exit (?:code|status):? \d+|g?make(?:\[\d+\])?: \*\*\*.{0,200}error \d+|fail(?:ed|ure)?|error)\W{0,4}$/i;

/** Messages that unrelated tests share, so that they identify a failure only together with its place. */
const VAGUE =
  /^(?:[\w.$]{0,80}(?:Error|Exception|Failure\w{0,20})\b(?: \[\w+\])?:? ?)?(?:null|at \S{1,200}|assert(?:ion)?(?: failed)?(?: false| none| not true)?|failed(?::? (?:asserting|did not|timeout|after|with|in|at|on|\d|\().{0,32})?|test failed|expected:? .{0,3}\b(?:true|false|null|undefined|nil|[01])\b.{0,30}|(?:false|true) is not (?:true|false)|expect\(.{0,30}\)[\w.]{0,40}\(.{0,30}\)(?: \/\/ [\w. ]+)?(?: expected: (?:true|false).*)?|expected values to be [\w -]+:?|assertion `.{0,20}` failed|(?:test )?time(?:d )?out.{0,200})?\W{0,3}$/i;

export function isGeneric(signature: string): boolean {
  return signature === '' || GENERIC.test(signature);
}

export function isVague(signature: string | null): boolean {
  return VAGUE.test(signature ?? '');
}

/** Too short to stand as a headline. */
export function saysLittle(message: string): boolean {
  return (
    !/: \S|\S+ \S+ \S/.test(message) ||
    /^[\w.]*(?:Error|Exception|Failure): .{0,2}$|^assert(?:ion failed)?\W*(?:false)?$/i.test(message)
  );
}
