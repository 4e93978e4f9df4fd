import { readdirSync, readFileSync } from 'node:fs';

export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  'SECURITY.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : [])),
];

/** Every YAML block of the manual, with its page and the heading above it. */
const YAML_BLOCKS = PAGES.flatMap((page) => {
  const text = readFileSync(page, 'utf8');
  return [...text.matchAll(/^```yaml\n([\s\S]*?)^```/gm)].map(({ 1: yaml, index }) => ({
    page,
    heading: [...text.slice(0, index).matchAll(/^#+ (.*)/gm)].at(-1)[1],
    yaml,
  }));
});

const isWhole = ({ yaml }) => /^jobs:/m.test(yaml);
const isSteps = ({ yaml }) => yaml.startsWith('steps:');

export const SETTINGS_BLOCKS = YAML_BLOCKS.filter((block) => !isWhole(block) && !isSteps(block));

/** Steps that are shown alone stand in for those of the workflow above them. */
export const WORKFLOWS = YAML_BLOCKS.flatMap((block, at) => {
  if (!isSteps(block)) return isWhole(block) ? block : [];
  const [start] = YAML_BLOCKS.slice(0, at).findLast(isWhole).yaml.split('    steps:');
  return { ...block, yaml: start + block.yaml.replace(/^(?=.)/gm, '    ') };
});

/** How the manual's workflows name this Action. */
export const USES = WORKFLOWS[0].yaml.match(/\S+\/system1-triage@\S+/)[0];
