/** How languages start to define something. A test runs each against its examples, which all define `total`. */
export const DECLARATIONS: ReadonlyArray<{ pattern: RegExp; examples: readonly string[] }> = [
  {
    pattern:
      /^(?:[a-z]{2,10}(?:\([a-z]{1,10}\))? ){0,4}(?:defp?|fn|func|function\*?|fun|sub|class|struct|enum|trait|interface|type|module|record) (?:\([^()]{1,80}\) |self\.|&)?([A-Za-z_$][\w$]{0,80})/,
    examples: ['def total(self):', 'pub(crate) fn total() {', 'func (c *Cart) total() int {', 'export class total {'],
  },
  {
    pattern:
      /^(?:(?:export )?(?:const|let|var) |[\w$.]{1,80}\.)?([A-Za-z_$][\w$]{0,80})(?: =|:) (?:async )?(?:function\b|(?:\([^()]{0,200}\)|\w{1,40})(?:: [^=]{1,80})? =>)/,
    examples: ['const total = (items) => {', 'Cart.prototype.total = function () {', 'total: async function () {'],
  },
  {
    pattern: /^(?:public|protected|private|internal|static) (?:[\w<>[\],.?]{1,80} ){0,6}([A-Za-z_$][\w$]{0,80}) ?\(/,
    examples: ['public static List<Integer> total(Cart cart)', 'private total(): number {'],
  },
  {
    pattern:
      /^(?!(?:if|for|foreach|while|switch|catch|else|return|new|try|using|lock|synchronized|match|go|defer|await)\b)(?:[\w<>[\],:*&]{1,80} ){0,4}[*&]?([A-Za-z_$][\w$]{0,80}) ?\([^()'"`]{0,200}\)(?:: [^{=]{1,80}| const| throws [\w, ]{1,80})? ?\{$/,
    examples: ['async total(items) {', 'int total(struct cart *cart) {', 'total (items: Item[]): number {'],
  },
];

/** An exported value, or a constant or variable of a whole module, which is not indented. */
const VALUE =
  /^\s*(?:export|pub(?:\([a-z]{1,10}\))?) (?:const|let|var|static) ([A-Za-z_$][\w$]{0,80})|^(?:(?:const|let|var) )?([A-Za-z_$][\w$]{0,80})(?:: [^=]{1,80})? = /;

/** The name of the function or type that a line starts to define. */
export function definedName(code: string): string | undefined {
  const text = code.trimStart();
  return DECLARATIONS.find(({ pattern }) => pattern.test(text))?.pattern.exec(text)?.[1];
}

/** As `definedName`, but a value that other code can use counts too. */
export function declaredName(code: string): string | undefined {
  return definedName(code) ?? VALUE.exec(code)?.slice(1).find(Boolean);
}

/** How many parameters are in the first brackets after `name`. Null where the text ends before they close. */
export function parameterCount(text: string, name: string): number | null {
  const open = text.indexOf('(', text.search(new RegExp(`(?<![\\w$])${name.replaceAll('$', '\\$')}(?![\\w$])`)));
  if (open < 0) return null;
  let [depth, count, isEmpty] = [0, 0, true];
  for (const character of text.slice(open + 1).replace(/[-=]>/g, '')) {
    if (depth === 0 && (character === ',' || character === ')')) {
      if (!isEmpty) count++;
      if (character === ')') return count;
      isEmpty = true;
    } else if (character !== ' ') {
      isEmpty = false;
      if ('([{<'.includes(character)) depth++;
      else if (')]}>'.includes(character) && depth > 0) depth--;
    }
  }
  return null;
}
