import { readdirSync, readFileSync } from 'node:fs';

export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : [])),
];

/** Every YAML block of the manual, with its page and the heading above it. */
export const YAML_BLOCKS = PAGES.flatMap((page) => {
  const text = readFileSync(page, 'utf8');
  return [...text.matchAll(/^```yaml\n([\s\S]*?)^```/gm)].map(({ 1: yaml, index }) => ({
    page,
    heading: [...text.slice(0, index).matchAll(/^#+ (.*)/gm)].at(-1)[1],
    yaml,
  }));
});

export const WORKFLOWS = YAML_BLOCKS.filter(({ yaml }) => /^jobs:/m.test(yaml));
