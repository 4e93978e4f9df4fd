import type { Job, Leg } from '../gather/gathered.js';
import { quoted } from '../text/words.js';

const SYSTEMS = [
  ['Windows', /windows|\bwin(?:32|64)?\b|msvc|mingw/gi],
  ['macOS', /mac-?os|\bmac\b|osx|darwin/gi],
  ['Linux', /ubuntu|linux|debian|alpine|fedora/gi],
] as const;

function systemOf({ name, labels }: Leg): string | undefined {
  const within = (text: string) => SYSTEMS.find(([, pattern]) => text.search(pattern) >= 0)?.[0];
  return within(name) ?? within(labels.join(' '));
}

/** What the legs of one matrix have in common. */
function familyOf({ name }: Leg): string {
  return SYSTEMS.reduce((rest, [, pattern]) => rest.replace(pattern, ''), name.replace(/ ?\(.*/, '')).replace(
    /latest|[\W\d]/g,
    '',
  );
}

function matrixValues({ name }: Leg): string[] {
  return /\((.*)\)/.exec(name)?.[1]?.split(', ') ?? [];
}

/** "Windows only", when the legs with this cause share something that their siblings, which finished without it, lack. */
export function whereOnly(jobs: readonly Job[]): string | null {
  const legs = [...new Map(jobs.map((job) => [job.runId, job])).values()].flatMap((job) => job.legs());
  const hit = legs.filter((leg) => jobs.some(({ id }) => id === leg.id));
  const families = new Set(hit.map(familyOf));
  const siblings = legs.filter(
    (leg) => !hit.includes(leg) && leg.conclusion !== 'skipped' && families.has(familyOf(leg)),
  );
  // A sibling that was cancelled, or failed in another way first, might have had it too.
  const setsApart = (has: (leg: Leg) => boolean): boolean => {
    const without = siblings.filter((leg) => !has(leg));
    return hit.every(has) && without.length > 0 && without.every(({ conclusion }) => conclusion === 'success');
  };
  const [first] = hit;
  if (!first) return null;
  const system = systemOf(first);
  if (system && setsApart((leg) => (systemOf(leg) ?? system) === system)) return `${system} only`;
  const value = matrixValues(first).find((each) => setsApart((leg) => matrixValues(leg).includes(each)));
  return value ? `only with ${quoted(value)}` : null;
}
