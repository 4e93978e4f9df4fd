import { symptomsOf } from './symptom.js';

export const DEPENDENCY = symptomsOf('dependency', [
  {
    pattern:
      /package-lock\.json.{0,60}in sync|from lock file|lock ?file.{0,80}(?:needs to be updated|out of date|not up.to.date|would have been modified|is frozen|had changes)|OUTDATED_LOCKFILE|changed significantly since \w{1,10}\.lock|missing go\.sum entry|updates to go\.mod needed|inconsistent vendoring|after changing your Gemfile|because --locked was passed|ERR_PNPM_(?:LOCKFILE|NO_LOCKFILE|BROKEN_LOCKFILE)|can only install (?:packages )?with an existing|lock file (?:is not compatible|version \d+ requires)|not present in the lock file|inconsistent dependency lock file|\bYN0028\b/i,
    advice: 'Update the lock file with your package manager, and commit it.',
  },
  {
    pattern:
      /\bERESOLVE\b|conflicting (?:peer )?dependenc|ResolutionImpossible|version solving failed|no solution found when resolving|failed to select a version|could not (?:find compatible versions|solve for environment)|could not be resolved to an installable|unmet dependencies|unable to resolve dependenc|Unsatisfiable|dependency (?:conflict|convergence|problems found)|upper ?bound ?dep|banned dependenc|EnforceBytecodeVersion|more recent version of the Java|API incompatibility|requires Maven version|(?:update|dependency_file)_not_(?:possible|supported|resolvable)|latest possible version|resolution-too-deep|package downgrade|could not resolve package dependencies|duplicate class \S{1,200} found in modules|ERR_PNPM_PEER_DEP|(?:checking|check) AAR metadata/i,
    advice: 'Choose versions of the named packages that agree with each other.',
  },
  {
    pattern:
      /no matching (?:distribution|version|package)|could(?: not|n't) find (?:a version|any versions?|gem|artifact|package|a valid gem)|could not find [\w.-]{1,80}:[\w.-]{1,80}:|could not resolve (?:all |dependenc|[\w.-]{1,80}:)|(?:failure|failed) to (?:find [\w.-]{1,80}:|collect dependencies|read artifact)|non-resolvable (?:parent|import) POM|unable to (?:locate|find) package|has no installation candidate|no available formula|\bE(?:TARGET|404|INTEGRITY)\b|is not in (?:this|the npm) registry|no required module provides|cannot find package "|PackagesNotFound|ResolvePackageNotFound|\berror NU1\d{3}|package .{1,80} is (?:unavailable|not available)|no version of .{1,80} is available|unresolved dependenc|ERR_PNPM_(?:NO_MATCHING|FETCH_404|WORKSPACE_PKG)|unable to select packages|no match for argument|there is no package called|dependenc(?:y|ies) .{1,200} (?:is|are) not available|failed to resolve source metadata|manifest (?:for \S{1,200} not found|unknown)|plugin \[id: .{1,200} was not found|unable to find a specification for|no such package '@|failed to query available provider|package requirements .{1,200} were not met|can't locate \S{1,200}\.pm in @INC/i,
    unless: / - PUT /,
    advice: 'Check that the package exists at the version that is declared.',
  },
  {
    pattern:
      /requires (?:a different )?(?:python|ruby|php|rustc|go|node(?:\.js)?)\b.{0,20}(?:[>^~]=?|version|\d\.\d)|engine ".{1,20}" is incompatible|(?:error|ERR!) code EBADENGINE|failed (?:building|to build) (?:wheel|gem native|installable)|subprocess-exited-with-error|metadata-generation-failed|setup\.py egg_info|gyp ERR!|error occurr?ed while installing|error installing|or one of its dependencies could not be resolved|failed to (?:install|run custom build command)|could not install packages|(?:post|pre)install script|(?:checksum|md5sum|sha256sum) (?:mismatch|did not match|does not match)|do not match the hashes|checksum was \w{1,130} but wanted|integrity check failed|× failed to (?:build|download and build) `|cannot find matching keyid|requires (?:dart |flutter )?SDK version|ERR_PNPM_UNSUPPORTED_ENGINE|\bEBADPLATFORM\b|is not supported by the following package|wrong version \d+\.0, should be/i,
  },
  {
    pattern:
      /not in gzip format|is not a bzip2 file|xz: \(stdin\): File format not recognized|End-of-central-directory signature not found/,
    advice: 'The file is no archive. If it was downloaded, the server may have sent an error page instead.',
  },
  { pattern: /ERR_PNPM_IGNORED_BUILDS/, advice: 'Choose which of them may run, with `pnpm approve-builds`.' },
  {
    pattern:
      /ModuleNotFoundError|NoClassDefFoundError|NoSuchMethodError|enforcer-plugin|Cannot find (?:module|package) '[^./]|Could not load file or assembly|ERR_REQUIRE_ESM|No package '\S{1,80}' found|cannot load such file|ImportError|error while loading shared libraries|Could not find a package configuration|Could NOT find|was not found in the pkg-config|configure: error|\.cargo\/(?:registry|git)\//,
    weak: true,
  },
  {
    pattern: /no module named|404 +not found/i,
    weak: true,
  },
]);
