import picomatch from 'picomatch';
import type { PathPolicy } from '../review/risk.js';
import type { Settings } from './settings.js';

/** A folder's name stands for all that is in it, and a pattern with no slash matches at any depth. */
export function pathPolicyOf(settings: Settings): PathPolicy {
  const matcher = (given: readonly string[]): ((path: string) => boolean) => {
    if (given.length === 0) return () => false;
    const expand = (pattern: string): string[] => {
      const glob = pattern.replaceAll('\\', '/').replace(/^!?(?:\.?\/)?|\/$/g, '') || '**';
      return (glob.includes('/') ? [glob] : [glob, `**/${glob}`]).flatMap((each) => [each, `${each}/**`]);
    };
    const [wanted = [], ignore] = [false, true].map((negated) =>
      given.filter((pattern) => pattern.startsWith('!') === negated).flatMap(expand),
    );
    const matches = picomatch(wanted, { dot: true, ignore });
    return (path) => matches(path);
  };
  return {
    isSensitive: matcher(settings['sensitive-paths']),
    isIgnored: matcher(settings['ignore-paths']),
  };
}
