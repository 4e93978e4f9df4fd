import { symptomsOf } from './symptom.js';

const FORMAT_IT = "Run the project's formatter, and commit what it changes.";

export const LINT = symptomsOf('lint', [
  {
    pattern:
      /code style issues|would (?:be )?reformat|^reformatted |(?:not|incorrectly|improperly|badly|n't) (?:properly |correctly )?(?:formatted|sorted|gofmt)|format(?:ting)? (?:check failed|violations|issues|errors|differences)|needs? (?:re)?formatting|format failed due to|should be clang-formatted|^Diff in \S|files were modified by this hook|formatter would have printed/i,
    topic: 'formatting',
    advice: FORMAT_IT,
  },
  {
    pattern: /trailing (?:whitespace|spaces)|line (?:is )?(?:too long|longer than)|no newline at end of file\b.{1}/i,
    advice: FORMAT_IT,
  },
  {
    pattern:
      /(?:files?|docs?|code|output|documentation|schema|snapshot)\b.{0,60}\b(?:out.of.(?:date|sync)|not up.to.date|stale|outdated)|uncommitted changes|(?:working (?:tree|directory)|repo(?:sitory)?) is (?:dirty|not clean)|changes not staged for commit|\bregenerate/i,
    unless: /cannot (?:rebase|pull)/,
    advice: 'Generate the files again, and commit the result.',
  },
  { pattern: /\d files? changed, \d/, weak: true },
  {
    pattern:
      /\b(?:PR|pull request)s?\b.{0,80}\b(?:must|should|needs?|requires?|missing|invalid|does not|doesn't)\b|\b(?:missing|no|required?|invalid|add an?|find an?|needs? an?|without an?)\b.{0,40}\b(?:change ?log|changeset|release notes?|news (?:entry|fragment)|labels?\b|milestone|sign-?off|signed-off-by|release type)|commit (?:message|subject|title).{0,60}\b(?:must|should|invalid|does not|too long)|(?:subject|type) may not be empty|conventional commit|label error|version (?:has not been|was not|must be) (?:bumped|incremented)|\b(?:CLA|DCO)\b.{0,40}(?:sign|fail)/i,
    policy: true,
  },
  {
    pattern:
      /(?:broken|dead|invalid) links?\b|\blink\b.{0,200} is (?:broken|dead)|links to unknown|misspell|(?:unknown|unrecognized) word|\w" should be "|` should be `|\w ==> \w|spell(?:ing| ?check) (?:errors?|failed|mistakes?)|alphabetical(?:ly| order)|not in order/i,
  },
  {
    pattern:
      /coverage.{0,80}(?:not (?:been )?(?:met|reached|satisfied)|\bbelow\b|\bunder\b.{0,20}\d|less than|(?:does|did) not meet|too low|check failed)|(?:insufficient|not enough) (?:\w{1,10} )?coverage|coverage failure|coverage threshold.{0,40}\b(?:failed|missed|violated)|covered ratio is [\d.]{1,9}, but expected|(?:lines?|branch(?:es)?) covered percentage is/i,
    topic: 'coverage',
    advice: 'Add tests for the lines that the coverage report lists as missing.',
  },
  {
    pattern:
      /(?:high|critical|moderate) severity vulnerabilit|(?<!\b(?:no|0) (?:known )?)vulnerabilit(?:y|ies) found|found [1-9]\d{0,4} known vulnerabilit|code is affected by \d|leaks found: [1-9]|Total: [1-9]\d{0,4} \((?:UNKNOWN|LOW|MEDIUM|HIGH|CRITICAL)|\bGHSA-\w|\bRUSTSEC-\d|licen[cs]e (?:header|check)|unapproved licen[cs]e|size limit (?:has )?exceeded/i,
  },
  {
    pattern:
      /\b[1-9]\d* (?:problems?|offen[cs]es?|violations?|issues?|lint errors?)\b|lint(?:ing|er)? (?:failed|errors?|found)|\bviolations?\b.{0,30}found|\bViolation: |:(?:checkstyle|spotless|ktlint|detekt|lint|pmd|spotbugs)\w{0,40}'?(?: FAILED|\.)|\[ant:checkstyle\]|(?:checkstyle|spotless|rat|pmd|spotbugs|formatter|license|jacoco|japicmp|revapi|fmt)-(?:maven-)?plugin.{0,120} on project|\bunused import|\b(?:SC1|SC2|SC3)\d{3}\b|\bMD0\d\d\b|clippy::|rust-clippy\/|implied by `-D |\bdisallowed\b|\bundocumented\b|never used|\bis unused|not being used/i,
  },
]);
