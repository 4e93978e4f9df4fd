import type { Signal } from '../failure/failure.js';
import type { SymptomKind } from '../failure/symptoms/symptom.js';

/** What a failing step's own words suggest. They often mislead, so the fit gives them little weight. */
export const STEP_HINTS: ReadonlyArray<{ kind: SymptomKind; pattern: RegExp; examples: readonly string[] }> = [
  {
    kind: 'lint',
    pattern:
      /lint|format|\bfmt\b|gofmt|prettier|pre-commit|ruff|flake8|\bblack\b|isort|rubocop|clippy|style|spell|typos|shellcheck|\baudit\b|licen[cs]e|change ?(?:log|set)|label|semantic|danger|\blinks?\b|lychee|proofer|awesome_bot|git (?:diff|status)|dedupe|spotless|\bverify-|(?<!type.?|make |cargo |gradlew |health.?|status.?)check(?!out|ing|sum)|validat/i,
    examples: ['npm run lint', 'git diff --exit-code', './scripts/x.sh --check'],
  },
  {
    kind: 'test',
    pattern: /test|\bspec\b|rspec|jest|mocha|karma|phpunit|\btox\b|\be2e\b|cypress/i,
    examples: ['go test ./...'],
  },
  {
    kind: 'compile',
    pattern: /build|compile|\btsc\b|type.?check|mypy|\bc?make\b|webpack|sphinx|\bdocs?\b|latex/i,
    examples: ['cargo build'],
  },
  {
    kind: 'dependency',
    pattern:
      /install|npm ci\b|\brestore\b|uv sync|apt-get|dependabot|go (?:get|mod download)|composer update|^(?:yarn|bundle)$/im,
    examples: ['npm ci'],
  },
  {
    kind: 'config',
    pattern: /^[\w.-]+\/[\w./-]+@\S+$|deploy|publish|release|login|git push|\bgh (?:api|pr|issue)/,
    examples: ['actions/download-artifact@v4'],
  },
];

/** What the sort of the headline suggests. */
export const SIGNAL_HINTS: Partial<Record<Signal, SymptomKind>> = {
  'compile-finding': 'compile',
  'lint-finding': 'lint',
  'dependency-finding': 'dependency',
  'warning-finding': 'lint',
  hung: 'timeout',
};

/** To a link checker, a host that does not answer is a finding and not an outage. */
export const LINK_CHECKER = /lychee|link.?check|check.?links|linkinator|proofer|awesome_bot/i;
