const COMMENT = /<!--[\s\S]*?(?:-->|$)/g;

/** Lines that a pull request template or a tool puts there, whatever the author writes. */
const BOILERPLATE: readonly RegExp[] = [
  /^[-*+] +\[ ?\]/,
  /^[-*+] +\[x\] +(?:I(?:'ve| have| am| agree)|My |This (?:PR|change) )(?!.*\btest)/i,
  /^#{1,6} |^(?:\*\*|__)[^*_]{1,80}(?:\*\*|__):?$|^[\w /]{1,30}:$|^[-=*_]{3,}$/,
  /^[_*>[( ]{0,4}(?:please|(?:briefly )?(?:describe|explain|provide|list|link|summari[sz]e) (?:the|your|any|a|an|what|why|how)|thanks? (?:you )?for|before submitting|delete this|replace this)\b/i,
  /^[_*> ]{0,4}(?:what|why|how|does|is there|are there)\b[^.]{1,120}\?[_*]{0,2}$/i,
  /^(?:fixes|closes|resolves):? *#? *(?:\(.{0,30}\)|<.{0,30}>|x+|\?+)?$|^(?:n\/a|none|todo|tbd|\.\.\.)\.?$/i,
  /^(?:signed-off|co-authored|reviewed|reported|assisted|acked)-by:/i,
];

/** What the author wrote. Other lines are left blank, so that line numbers hold. An unfilled template is empty. */
export function withoutTemplate(body: string): string {
  return body
    .replace(COMMENT, (comment) => comment.replace(/[^\n]+/g, ''))
    .split(/\r?\n/)
    .map((line) => (BOILERPLATE.some((pattern) => pattern.test(line.trim().slice(0, 300))) ? '' : line))
    .join('\n')
    .trimEnd();
}
