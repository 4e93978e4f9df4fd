import { symptomsOf } from './symptom.js';

export const CONFIG = symptomsOf('config', [
  {
    pattern:
      /\[(?:remote )?rejected\]|failed to push some refs|updates were rejected|protected branch (?:update failed|hook)|repository rule violations|cannot (?:rebase|pull with rebase)|please tell me who you are|author identity unknown|would be overwritten by (?:checkout|merge)|not currently on a branch|src refspec \S{1,200} does not match|no url found for submodule|(?:tag|release|branch named) \S{1,200} already exists|paths are ignored by one of your|ambiguous argument|repository '\S{1,300}' not found|no merge base|refusing to merge unrelated/i,
  },
  {
    pattern:
      /cannot publish over|(?:version|crate|file|package) .{0,80}(?:already (?:exists|uploaded|published))|trusted publish\w{1,3} (?:exchange )?fail|invalid-publisher|\bE(?:OTP|401|403)\b|requested access to the resource is denied|denied: (?:permission|installation not allowed)|repository name must be lowercase|invalid (?:tag|reference format)|(?:get|create) pages site failed|ensure GitHub Pages has been enabled|default setup is enabled|(?:advanced security|code scanning|dependency graph) (?:must be|is not) enabled|not allowed to deploy to|ACTIONS_ID_TOKEN_REQUEST|unable to authenticate|\bAADSTS\d|AuthorizationFailed|\bAccessDenied|PERMISSION_DENIED|InvalidClientTokenId|security token included in the request|(?:token|key) (?:is|has) (?:invalid|expired|not valid)|(?:not logged in|login failed)|host key verification failed|error in libcrypto|requires a (?:development team|provisioning profile)|no (?:signing certificate|profiles for)|keystore (?:file .{0,200} not found|was tampered|password was incorrect)|failed to read key \S{1,80} from store|billing account|recent account payments/i,
  },
  {
    pattern:
      /failed to (?:read dockerfile|compute cache key|calculate checksum of ref)|is not supported for the docker driver|no configuration file provided|(?:can't|cannot|could not|couldn't|failed to|unable to) (?:load|find|read|parse) (?:the |an? |your )?(?:\w{1,20} )?config|invalid config|error loading config|no pnpm version is specified|multiple versions of pnpm|an error occurred trying to start process|can't open file '|\bcd: .{1,300}: no such file|could not read package\.json|could not find `Cargo\.toml`|go\.mod file not found|does not (?:appear to )?contain (?:a gradle build|CMakeLists)|\bMSB10(?:03|09|11)\b|GradleWrapperMain|gradlew: (?:permission denied|no such file)|bad interpreter|no (?:tests?|test files?|spec files?) (?:were )?found|no value for required variable|does not contain a scheme|unexpected EOF while looking for|syntax error: unexpected end of file|bad substitution|ParserError|parameter cannot be found that matches|an artifact with this name already exists|could not determine executable to run/i,
  },
  {
    pattern:
      /resource not accessible by|permission to \S{1,200} denied|write access to repository not granted|must have admin rights|github release failed with status: 403/i,
    advice: "Grant the job's token the permission that it needs. A fork's token is read-only.",
  },
  {
    pattern: /refusing to allow an? .{0,30} to create or update/i,
    advice: "The job's own token can never change a workflow file. Push with a token that may write workflows.",
  },
  {
    pattern: /actions is not permitted to (?:create|approve)/i,
    advice: "Allow Actions to create and approve pull requests, in the repository's settings.",
  },
  {
    pattern: /VSTest target is no longer supported/i,
    advice: 'Set `test.runner` to `Microsoft.Testing.Platform` in `global.json`.',
  },
  {
    pattern:
      /SAML enforcement|not authorized to perform|insufficient (?:scope|permissions? to (?:access|complete|perform))|40[134] \w[\w ]{1,12} - PUT /i,
    advice: 'Check that the credentials which this step uses are valid, and allow what it does.',
  },
  {
    pattern:
      /input required and not supplied|(?:token|secret|api.?key|credentials?|password|environment variable|env var)\b.{0,60}\b(?:is |are |was )?(?:not (?:set|provided|found|defined|supplied|specified)|required|missing|empty|must be set)|(?:missing|no|invalid|bad|could not load|unable to locate) (?:\w{1,20} )?(?:credentials|api.?key|auth token|access token|secret)|username and password required|could not read username|authentication (?:failed|required)|permission denied \(publickey|\bENEEDAUTH\b|401 unauthorized|requires authentication|bad decrypt|iv undefined/i,
    advice: 'Check that the secret or input is set. Runs from forks and Dependabot get no secrets.',
  },
  {
    pattern:
      /command not found|: \S{1,80}: not found$|is not recognized as (?:an internal|the name|a name)|executable file not found|unable to locate executable|is (?:currently )?not installed|spawn \S{1,200} ENOENT|no such command|exit code:? 127\b|env: .{1,40}: no such file|failed to spawn: `/i,
    advice: 'Install the missing tool in an earlier step, or correct its name.',
  },
  {
    pattern:
      /unable to resolve action|can't find 'action\.ya?ml'|uses a deprecated version of|action was deprecated|invalid workflow file|template is not valid|unexpected input\(s\)|is not allowed to be used|unable to process file command|scheduled .{0,40}(?:brownout|retirement)|version .{0,60} was not found|unable to find \w{1,20} version|lock file is not found|paths were not resolved/i,
    advice: 'Correct the step in the workflow file.',
  },
  {
    pattern:
      /missing script|no rule to make target|no (?:rake|make)file found|don't know how to build task|task '.{1,80}' not found|command ".{1,80}" not found|no POM in this directory|not a git repository|dubious ownership|couldn't find remote ref|unknown revision|did not match any file|(?:unknown|unrecogni[sz]ed|invalid|illegal|unexpected) (?:option|argument|flag|command|parameter)|flag provided but not defined|unbound variable|syntax error near unexpected|artifact not found|unable to find any artifacts|no files were found with|could not open requirements file/i,
  },
  {
    pattern:
      /no such file or directory|cannot find the (?:path|file) specified|file cannot be found|permission denied|insufficient permission|\bE(?:NOENT|ACCES|PERM)\b|FileNotFound|cannot (?:stat|access|open|find or open|find path)|HttpError|403 forbidden|\bunauthorized\b|access denied|^usage: |(?:file|directory|path)\b.{0,120} does not exist/i,
    weak: true,
  },
]);
