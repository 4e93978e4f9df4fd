/** The endings of programs, by language. Those that one project mixes freely count as one. */
const LANGUAGES = [
  'js jsx mjs cjs ts tsx mts cts vue svelte',
  'java kt scala groovy',
  'c cc cpp cxx h hpp',
  'py pyi',
  'ex exs',
  'cs fs',
  'rb',
  'go',
  'rs',
  'php',
  'swift',
  'dart',
];
const LANGUAGE_OF = new Map(LANGUAGES.flatMap((endings) => endings.split(' ').map((ending) => [ending, endings])));

/** Both are programs, in different languages. A template or a setting can belong to any. */
export function areInOtherLanguages(a: string, b: string): boolean {
  const [first, second] = [a, b].map((path) => LANGUAGE_OF.get(path.slice(path.lastIndexOf('.') + 1)));
  return first !== undefined && second !== undefined && first !== second;
}

/** Such a file goes by its folder's name. */
const NAMELESS = /^(?:index|main|mod|lib|__init__|)$/;

/** What a file is about: `cart` for `src/cart.js`, `cart/index.js` and `test_cart.py`. */
export function subjectOf(path: string): string {
  const [name = '', folder] = path.split('/').reverse();
  const stem = (name.split('.').find(Boolean) ?? '').replace(/^test_|[_-](?:tests?|spec)$|(?:Tests?|Spec|IT)$/, '');
  return NAMELESS.test(stem) && folder ? folder : stem;
}
