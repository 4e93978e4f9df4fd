import type { Fault } from '../failure/failure.js';
import type { SectionFinding } from './excerpts.js';

/** GitHub refused the job's own token. A refusal of a person's token is worded otherwise. */
const REFUSED =
  /not accessible by integration|denied to github-actions|write access to repository not granted|repository 'https:\/\/github\.com\S{1,200}' not found|installation not allowed to|permission_denied: \w{1,9}_package|ACTIONS_ID_TOKEN_REQUEST|\bid-token\b|^(?=.*(?:GitHub release|(?:api|pkg|uploads)\.github\.com|ghcr\.io)).*(?:\b403\b|forbidden)/i;
const OTHER_TOKEN = /personal access token|denied to (?!github-actions)|SAML enforcement|rate limit/i;
/** A line that may only pass on a refusal near it. */
const PASSES_ON =
  /not found|\bE?403\b|forbidden|denied|permission|\bretries\b|HttpError|failed to (?:push|create|get)/i;
const NEAR = 12;
/** The anchor of the page that GitHub's answer links to says what the request was. */
const ONLY_READS =
  /docs\.github\.com\/\S{1,120}#(?:get|list|download|compare)-|\bpulls\.list|\bread_package|\b(?:GET|[Pp]ull(?:ing)? (?:access|image)|resolve source metadata)\b/;
const FETCHES = /^actions\/checkout@|^(?:git (?:clone|fetch)|docker pull) .*$/;

/** What each act needs, the most particular first. `said` is tried on the refusal, and then `step` on the step's script. */
const ACTS: ReadonlyArray<{ needs: string; said: RegExp; step?: RegExp }> = [
  { needs: 'id-token', said: /ACTIONS_ID_TOKEN_REQUEST|\bid-token\b/ },
  {
    needs: 'packages',
    said: /ghcr\.io|pkg\.github\.com|(?:organization|write|read)[ _]package|rest\/packages/i,
    step: /ghcr\.io|pkg\.github\.com/,
  },
  { needs: 'security-events', said: /code-scanning|security-events/, step: /codeql-action|sarif/i },
  { needs: 'attestations', said: /\battestations?\b/, step: /\/attest/ },
  { needs: 'pages', said: /rest\/pages|\bPages (?:deployment|site)/, step: /\/deploy-pages@/ },
  { needs: 'deployments', said: /\/deployments\b/, step: /deployment/i },
  { needs: 'checks', said: /rest\/checks|\/check-runs\b/, step: /checks\.create|(?:test|junit)-report/ },
  { needs: 'statuses', said: /\/statuses\b/, step: /createCommitStatus/ },
  { needs: 'actions', said: /rest\/actions\/(?:workflow|cache|artifact)/, step: /\bgh (?:workflow|run|cache) / },
  {
    needs: 'contents',
    said: /\/releases\b|GitHub release|rest\/(?:git|repos\/contents)|#merge-a-pull|\(mergePullRequest\)|denied to github-actions|write access to repo|repository '/i,
    step: /\bgit push\b|\bgh (?:release|pr merge)\b|^[\w-]+\/[\w-]*(?:release|commit@|push-action|gh-pages)/m,
  },
  { needs: 'issues', said: /#create-an-issue(?!-)|\(createIssue\)/, step: /\bgh issue / },
  {
    needs: 'pull-requests',
    said: /rest\/(?:reference\/)?(?:pulls|issues)|\/(?:pulls|issues)\/\d|\((?:addComment|addLabels\w*|\w+PullRequest\w*)\)/,
    step: /\bgh pr (?:comment|edit|review|create)|createComment|addLabels|^[\w-]+\/[\w-]*(?:comment|labeler)/m,
  },
];

/** The permission for want of which a step was refused. Undefined unless the log's own list shows that the token lacks it. */
export function missingPermission({ section: { step, lines }, finding }: SectionFinding): Fault | undefined {
  const { token } = step;
  if (!token || token.granted.size === 0 || finding.test || finding.tool?.checks) return undefined;
  const own = lines[finding.at]?.bare ?? '';
  const near = lines
    .slice(Math.max(0, finding.at - NEAR), finding.at + NEAR)
    .flatMap(({ bare, text }) => (text.startsWith('##[warning]') ? [] : bare));
  const refusals = [own, ...(REFUSED.test(own) || PASSES_ON.test(own) ? near : [])].filter((line) =>
    REFUSED.test(line),
  );
  if (refusals.length === 0 || near.some((line) => OTHER_TOKEN.test(line))) return undefined;

  const inScript = ACTS.filter((act) => act.step?.test(step.script.join('\n')));
  const addresses = near.filter((line) => /(?:api|docs)\.github\.com\//.test(line));
  const telling = [...refusals, ...addresses].find((line) => ACTS.some(({ said }) => said.test(line)));
  // A script that does two such things does not show which was refused.
  const act = telling ? ACTS.find(({ said }) => said.test(telling)) : inScript.length === 1 ? inScript[0] : undefined;
  if (!act) return undefined;
  // Git words a refused fetch as it does a refused push, so there the step must show which it was.
  const isGits = /write access to repo|repository '/i.test(telling ?? '');
  const fetches = FETCHES.test(step.script.join('\n'));
  if (isGits && !fetches && !inScript.includes(act)) return undefined;
  const level = fetches || ONLY_READS.test(telling ?? '') ? 'read' : 'write';
  const has = token.granted.get(act.needs) ?? 'none';
  if (has === 'write' || has === level) return undefined;
  // The list never shows `id-token`, so only the lack of the variables that come with it proves that it is missing.
  if (act.needs === 'id-token' && !near.some((line) => /ID_TOKEN_REQUEST|OIDC|ID token/i.test(line))) return undefined;

  const permission = `\`${act.needs}: ${level}\``;
  const isReadOnlyFork = level === 'write' && token.hasNoSecrets && ![...token.granted.values()].includes('write');
  return {
    advice: isReadOnlyFork
      ? `This step needs ${permission}, and the token of a fork's pull request cannot write. Skip the step for forks.`
      : `The job's token lacks ${permission}. Add it to the job's \`permissions\`.`,
  };
}
