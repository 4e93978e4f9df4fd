import type { PathPolicy } from '../triage/change/risk.js';
import type { Settings } from './settings.js';

/** A folder's name stands for all that is in it, and a pattern with no slash matches at any depth. */
export async function pathPolicyOf(settings: Settings): Promise<PathPolicy> {
  const matcher = async (given: readonly string[]): Promise<(path: string) => boolean> => {
    if (given.length === 0) return () => false;
    const expand = (pattern: string): string[] => {
      const glob = pattern.replaceAll('\\', '/').replace(/^!?(?:\.?\/)?|\/$/g, '') || '**';
      return (glob.includes('/') ? [glob] : [glob, `**/${glob}`]).flatMap((each) => [each, `${each}/**`]);
    };
    const [wanted = [], ignore] = [false, true].map((negated) =>
      given.filter((pattern) => pattern.startsWith('!') === negated).flatMap(expand),
    );
    const matches = (await import('picomatch')).default(wanted, { dot: true, ignore });
    return (path) => matches(path);
  };
  return {
    isSensitive: await matcher(settings['sensitive-paths']),
    isIgnored: await matcher(settings['ignore-paths']),
  };
}
