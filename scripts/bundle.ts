import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { promisify } from 'node:util';

interface Chunk {
  id: number;
  names: string[];
  modules: Array<{ name: string; size: number }>;
}

/** The little of ncc's result that is used here. It comes with no types. */
interface Built {
  code: string;
  assets: Record<string, { source: string | Buffer }>;
  stats: {
    toJson(wanted: object): { chunks: Chunk[] };
    compilation: { modules: Set<{ nameForCondition(): string | null }> };
  };
}

const ncc: (entry: string, options: object) => Promise<Built> = createRequire(import.meta.url)('@vercel/ncc');
const OPTIONS = { transpileOnly: true, cache: false, quiet: true, target: 'es2022' };
const PACKAGE = /.*node_modules[\\/](?:@[\w.-]+[\\/])?[\w.-]+/;
const NUMBERED_FILE = 'return "" + chunkId + ".index.js";';

/** A chunk has the name that its `import()` gives. One that several share is named after its largest packages or folders. */
function nameOf({ names, modules }: Chunk): string {
  const owners = modules
    .toSorted((a, b) => b.size - a.size)
    .flatMap(({ name }) => /.*(?:node_modules\/@?|^\.\/src\/)([\w-]+)/.exec(name)?.[1] ?? []);
  return names[0] ?? ['shared', ...[...new Set(owners)].slice(0, 3)].join('-');
}

/** ncc's own list of licences holds the packages of only one chunk. */
function licensesOf({ compilation }: Built['stats']): string {
  const folders = [...compilation.modules].flatMap((each) => PACKAGE.exec(each.nameForCondition() ?? '')?.[0] ?? []);
  const notices = [...new Set(folders)].map((folder) => {
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const file = readdirSync(folder)
      .sort()
      .find((each) => /^licen[cs]e/i.test(each));
    return `${name}\n${license}\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : ''}\n`;
  });
  return [...new Set(notices)].sort().join('\n');
}

/** Unminified files with real names, so that whoever gives the Action a token can read and diff what it runs. */
async function bundle(entry: string, out: string): Promise<void> {
  const { code, assets, stats } = await ncc(resolve(entry), OPTIONS);
  const { chunks } = stats.toJson({
    all: false,
    ids: true,
    chunks: true,
    chunkModules: true,
    dependentModules: true,
    chunkModulesSpace: Infinity,
  });
  const files = Object.fromEntries(
    chunks.filter(({ id }) => assets[`${id}.index.js`]).map((chunk) => [chunk.id, `${nameOf(chunk)}.js`]),
  );
  // ncc can only number its chunks, so the one line that finds a chunk's file is given their names.
  if (!code.includes(NUMBERED_FILE)) throw new Error(`ncc no longer finds a chunk with: ${NUMBERED_FILE}`);
  const index = code.replace(NUMBERED_FILE, `return ${JSON.stringify(files)}[chunkId];`);

  rmSync(out, { recursive: true, force: true });
  mkdirSync(out, { recursive: true });
  writeFileSync(`${out}/index.js`, index, { mode: index.startsWith('#!') ? 0o777 : 0o666 });
  writeFileSync(`${out}/licenses.txt`, licensesOf(stats));
  // Two chunks with one name fail here, since no file may be written twice.
  for (const [name, { source }] of Object.entries(assets))
    writeFileSync(`${out}/${files[Number.parseInt(name, 10)] ?? name}`, source, { flag: 'wx' });
}

const [folder = 'dist', only] = process.argv.slice(2);
// ncc builds one thing at a time, so each entry gets a process of its own.
const apart = (name: string) =>
  promisify(execFile)(process.execPath, [...process.execArgv, import.meta.filename, folder, name]);
await (only ? bundle(`src/${only}/main.ts`, `${folder}/${only}`) : Promise.all(['action', 'cli'].map(apart)));
