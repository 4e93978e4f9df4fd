import { readdirSync, readFileSync } from 'node:fs';

export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  'SECURITY.md',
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

/** How the manual's workflows name this Action. */
export const USES = WORKFLOWS[0].yaml.match(/\S+\/system1-triage@\S+/)[0];
