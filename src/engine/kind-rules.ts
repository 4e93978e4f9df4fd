export const NAMED_KINDS = ['test', 'compile', 'lint', 'dependency', 'infrastructure', 'timeout', 'config'] as const;

export const KIND_RULES = [
  { kind: 'test', pattern: /assert|\btests? failed|--- FAIL/i },
  { kind: 'compile', pattern: /error TS\d|compilation (?:failed|error)|could not compile/i },
  { kind: 'lint', pattern: /lint|prettier|format|pre-commit/i },
  { kind: 'dependency', pattern: /ERESOLVE|could not resolve|no matching (?:version|distribution)/i },
  { kind: 'infrastructure', pattern: /ECONNRESET|ETIMEDOUT|no space left|rate limit/i },
  { kind: 'timeout', pattern: /exceeded the maximum execution time/i },
  { kind: 'config', pattern: /command not found|not accessible by integration|input required/i },
] as const;
