# Made by `npm run generate` from src/settings/settings.ts, where the defaults live.
name: system1-triage
description: "One advisory comment on a pull request: what broke, whose fault it is, what to do, and how risky the change is."
branding:
  icon: message-square
  color: gray-dark
inputs:
  token:
    description: The GitHub token. The command line reads `GITHUB_TOKEN` or `GH_TOKEN`.
    default: ${{ github.token }}
  reports:
    description: Globs of test reports. By default, the usual report paths.
  logs:
    description: Globs of log files. By default, the failed jobs' logs.
  diff:
    description: A recorded unified diff. By default, the pull request's.
  artifacts:
    description: Globs of artifact names. By default, names that look like reports, logs or diffs.
  ignore-jobs:
    description: Globs of the names of jobs, and of other services' checks, to leave out of the verdict. Those that fail are still named.
  history-runs:
    description: "How many runs of the base branch to consult. 0 consults no other run at all. Default: 10."
  job-status:
    description: The status of the job that the step is in. The runner fills it in, so leave it unset.
    default: ${{ job.status }}
  assess:
    description: "Which parts to do. In the Action, `health` reports on the repository's recent runs instead. Default: failures, risk, clarity."
  health-since:
    description: "How far back `assess: health` looks, as in `48h`, `14d` or `4w`. Default: 14d."
  health-issue:
    description: "Keep one issue up to date with the health report. It needs `issues: write`. Default: false."
  kind-threshold:
    description: "The least probability at which a failure's kind is named. Default: 0.5."
  clarity-threshold:
    description: "The least score at which a description is clear. Default: 0.3."
  risk-medium-threshold:
    description: "The risk score at which a change is medium. Default: 0.6."
  risk-high-threshold:
    description: "The risk score at which a change is high. Setting it lets size alone start a comment. Default: 0.9."
  sensitive-paths:
    description: Globs of files whose change is always high risk. They add to the built-in findings.
  ignore-paths:
    description: Globs of files that do not count toward risk, beside lock, generated, vendored, snapshot and documentation files.
  rules:
    description: "Your own words for a failure: `[{ match, kind, flaky, next-step }]`. `match` is literal text with `*`, and a match wins."
  comment:
    description: "`auto` comments on a failure, a serious finding, an unclear description or a question that fired, and updates an existing comment on every run. Or `always`, or `never`. Default: auto."
  comment-key:
    description: "Keeps independent comments, and their labels, apart. Default: default."
  labels:
    description: "Keep the `ci-triage:` labels in step: `risk-LEVEL`, `kind-KIND`, `flaky` and `needs-description`. No other label is ever removed. Default: false."
  rerun:
    description: "Re-run a pull request's failed jobs once when that is advised, and obey `/retest`. It needs `actions: write`. Default: false."
  failure-issues:
    description: "Keep one issue for each cause of failure on the default branch. It needs `issues: write`. Default: false."
  annotations:
    description: "Put a note on the first suspect line of each cause, where the event lets it reach the diff. Default: true."
  provider:
    description: "Who judges: `local`, `typesafe`, `openrouter`, `openai`, `compatible`, or `none` for facts only. Default: local."
  model:
    description: The remote model. By default, the provider's usual one.
  provider-url:
    description: The full endpoint. By default, the provider's own.
  api-key:
    description: The provider's key. The command line reads `SYSTEM1_API_KEY`, else the provider's own `TYPESAFE_API_KEY`, `OPENROUTER_API_KEY` or `OPENAI_API_KEY`.
  allow-remote:
    description: "Consent to send the title, the description and counts. Only `true`, exactly, gives it. Default: false."
  remote-include:
    description: Path prefixes, or `git:tracked`, whose names, hunks and lines may be sent.
  remote-outputs:
    description: "Consent to send test output and log excerpts, with any source that they quote. Default: false."
  dry-run:
    description: "Show the exact remote requests, and send none. Default: false."
  limits:
    description: "Lower the core's limits, as in `{ maxSourceBytes: 16384 }`."
  questions:
    description: "Your own questions about the diff and description: `[{ id, type, instructions, threshold, label }]`. They need a remote provider."
  explain-model:
    description: A chat model that writes a paragraph on the first cause when no next step is known. Off by default.
  explain-url:
    description: An OpenAI-style chat endpoint. By default, OpenRouter's.
  explain-api-key:
    description: Its key. The command line reads `SYSTEM2_API_KEY`, else `OPENROUTER_API_KEY` for OpenRouter.
  timeout-seconds:
    description: "For the whole run. At the deadline, what is known is published. Default: 60."
outputs:
  status:
    description: "`failed`, `incomplete`, `passed` or `no-evidence`."
  failure-kind:
    description: "Of the first cause: `test`, `compile`, `lint`, `dependency`, `infrastructure`, `timeout`, `config` or `unknown`. Empty with no cause."
  failure-origin:
    description: "Of the first cause: `this-change`, `likely-this-change`, `pre-existing`, `elsewhere`, `flaky` or `unknown`. Empty with no cause."
  rerun-advised:
    description: "`true` when running the failed jobs again is likely to be enough."
  risk:
    description: "`low`, `medium`, `high` or `unknown`."
  risk-score:
    description: The change's rank, from 0 to 1. Empty with no diff.
  clarity:
    description: "`clear`, `partial`, `unclear` or `unknown`."
  comment-url:
    description: The comment, if there is one.
  result-file:
    description: The path of the whole result, as JSON.
runs:
  using: node24
  main: dist/action/index.js
