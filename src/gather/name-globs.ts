import picomatch from 'picomatch';

/** Names are no paths: `*` crosses slashes, and brackets such as those of `test (ubuntu, 20)` are plain text. */
export function matchesName(globs: readonly string[], name: string): boolean {
  const flat = (text: string): string => text.replace(/[/()|]/g, (character) => `%${character.charCodeAt(0)}`);
  const fits = (glob: string): boolean =>
    glob === name || picomatch.isMatch(flat(name), flat(glob), { dot: true, nocase: true });
  const excluded = globs.some((glob) => glob.startsWith('!') && fits(glob.slice(1) || '!'));
  return !excluded && globs.some((glob) => !glob.startsWith('!') && fits(glob));
}
