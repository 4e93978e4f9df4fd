import { clip, detach } from '../../text/bytes.js';
import { redact } from '../../text/redact.js';
import type { LogLine } from '../log-line.js';
import { type Ingredient, VERSION_LINES } from './version-lines.js';

/** The versions that a log shows, by ingredient and name. One name may be installed in several versions. */
export type Environment = Map<string, { ingredient: Ingredient; name: string; versions: string[] }>;

/** Something that has another version in one log than in an earlier one. */
export interface Drift {
  ingredient: Ingredient;
  name: string;
  from: string;
  to: string;
}

const MOST_NAMES = 3_000;
const MOST_VERSIONS = 5;
const GROUP = '##[group]';

export class EnvironmentReader {
  readonly environment: Environment = new Map();
  private group = '';

  push({ text, bare, showsVersion }: LogLine): void {
    if (text[0] === '#' && text.startsWith('##[')) this.group = text.startsWith(GROUP) ? detach(bare) : '';
    if (!showsVersion) return;
    const line = redact(bare.trimStart());
    for (const { ingredient, pattern, name, each, group } of VERSION_LINES) {
      const found = pattern.exec(line)?.groups;
      const title = found && group?.exec(redact(this.group));
      if (!found || (group && !title)) continue;
      const pairs = each ? [...(found.list ?? '').matchAll(each)].map(({ groups }) => groups) : [found];
      for (const pair of pairs) this.add(ingredient, name ?? title?.groups?.name ?? pair?.name, pair?.version);
    }
  }

  private add(ingredient: Ingredient, name = '', version = ''): void {
    const key = `${ingredient} ${name.toLowerCase().replaceAll('_', '-')}`;
    if (!this.environment.has(key) && this.environment.size < MOST_NAMES)
      this.environment.set(detach(key), { ingredient, name: detach(name), versions: [] });
    const versions = this.environment.get(key)?.versions;
    if (versions && versions.length < MOST_VERSIONS && !versions.includes(version)) versions.push(detach(version));
  }
}

/** A name that only one log shows is no drift: a warm cache, or an early failure, hides what was installed. */
export function driftBetween(before: Environment, now: Environment): Drift[] {
  return [...now].flatMap(([key, { ingredient, name, versions }]) => {
    const earlier = before.get(key)?.versions ?? [];
    const from = earlier.findLast((version) => !versions.includes(version));
    const to = versions.findLast((version) => !earlier.includes(version));
    return from && to ? [{ ingredient, name: clip(name, 200), from: clip(from, 500), to: clip(to, 500) }] : [];
  });
}
