import { readFileSync, writeFileSync } from 'node:fs';
import { stringify } from 'yaml';
import * as z from 'zod';
import manifest from '../package.json' with { type: 'json' };
import { OUTPUTS } from '../src/render/outputs.js';
import { HEALTH_SCHEMA, healthSchema } from '../src/result/health-schema.js';
import { RESULT_SCHEMA, resultSchema } from '../src/result/schema.js';
import { SETTING_NAMES, SETTINGS, type SettingName } from '../src/settings/settings.js';

/** Writes the files that restate the source. With `--check`, fails if one is out of date. */

const FROM_THE_RUNNER: Partial<Record<SettingName, string>> = { token: 'github.token', 'job-status': 'job.status' };

function actionYml(): string {
  const inputs = SETTING_NAMES.map((name) => {
    const { about, fallback } = SETTINGS[name];
    const description = fallback ? `${about} Default: ${fallback}.` : about;
    const expression = FROM_THE_RUNNER[name];
    return [name, expression ? { description, default: `\${{ ${expression} }}` } : { description }];
  });
  const action = {
    name: manifest.name,
    description: manifest.description,
    branding: { icon: 'message-square', color: 'gray-dark' },
    inputs: Object.fromEntries(inputs),
    outputs: Object.fromEntries(Object.entries(OUTPUTS).map(([name, { description }]) => [name, { description }])),
    runs: { using: 'node24', main: 'dist/action/index.js' },
  };
  return `# Made by \`npm run generate\` from src/settings/settings.ts, where the defaults live.\n${stringify(action, { lineWidth: 0 })}`;
}

function settingsPage(): string {
  const settings = SETTING_NAMES.map((name) => {
    const { about, fallback, flag } = SETTINGS[name];
    const shown = FROM_THE_RUNNER[name] ?? fallback;
    return `| \`${name}\` | ${shown && `\`${shown}\``} | ${flag === undefined ? 'no' : 'yes'} | ${about} |`;
  });
  const outputs = Object.entries(OUTPUTS).map(([name, { description }]) => `| \`${name}\` | ${description} |`);
  return `<!-- Made by \`npm run generate\` from src/settings/settings.ts and src/render/outputs.ts. -->
# Settings and outputs

Each setting is an input of the Action, and most are also a flag of the same name. None is required, and there is no
configuration file.

- A list takes one item a line. A flag repeats.
- A structured value is inline YAML or JSON. A flag also takes \`@FILE\`.
- A share may be written \`0.85\`, \`0,85\` or \`85%\`. Letter case and spaces around a value do not matter, but
  consent must be exactly \`true\`.
- In the Action, a bad value gives a warning and its default is used. A bad consent, scope, limit or address
  switches remote calls off. On the command line it exits 2.

| setting | default | flag | meaning |
|---|---|---|---|
${settings.join('\n')}

## Outputs

| output | value |
|---|---|
${outputs.join('\n')}
`;
}

/** As input, so that it allows the fields that a later version may add. */
function jsonSchema(title: string, schema: z.ZodType): string {
  return `${JSON.stringify({ title, ...z.toJSONSchema(schema, { io: 'input' }) }, null, 2)}\n`;
}

const files = {
  'action.yml': actionYml(),
  'docs/settings.md': settingsPage(),
  'docs/result.schema.json': jsonSchema(RESULT_SCHEMA, resultSchema),
  'docs/health.schema.json': jsonSchema(HEALTH_SCHEMA, healthSchema),
};

for (const [path, content] of Object.entries(files)) {
  if (!process.argv.includes('--check')) {
    writeFileSync(path, content);
  } else if (readFileSync(path, 'utf8') !== content) {
    console.error(`${path} is out of date: run npm run generate`);
    process.exitCode = 1;
  }
}
