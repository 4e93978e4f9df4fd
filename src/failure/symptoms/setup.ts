import { FULL_HEAP } from './infrastructure.js';
import { symptomsOf } from './symptom.js';
import { OWN_HOST } from './whose-fault.js';

/** The runner is not what the job needs. These come before other kinds, whose words they often share. */
export const SETUP = symptomsOf('config', [
  {
    pattern:
      /executable doesn't exist at|no version of \w{1,30} is installed|(?:binary|browser|driver|executable) (?:is missing|(?:was |is )?not (?:found|installed))|failed to launch (?:the )?(?:browser|chrom)|no usable sandbox|could not find (?:expected browser|chrom(?:e|ium)\b|a valid docker environment)|cannot find (?:chrome|firefox) binary|no binary for \w{1,30} browser|missing dependencies to run browsers|only supports chrome version|(?:driver|executable)'? (?:executable )?needs to be in PATH|missing X server|without having a XServer|cannot open display|no display name and no|could not load the Qt platform plugin|Sanitizer: unexpected memory mapping|Sanitizer does not work under ptrace/i,
    topic: 'setup',
    advice: 'Install or set up what is missing in an earlier step.',
  },
  {
    pattern:
      /requires (?:at least )?(?:java|jvm|jdk|xcode|gradle|cmake|node\.js)(?: runtime)?(?: version)? v?\d|(?:invalid (?:source|target) release|release version \d+ not supported|unsupported class file major version)|is lower than the targeted|minimum supported gradle version|CMake [\d.]{1,12} or higher is required|compatibility with CMake < |node\.js version .{1,40} is required|does not support targeting \.NET|you must install or update \.NET|compatible \.NET SDK was not found|(?:SDK|NDK) (?:location not found|not configured|is not installed)|JAVA_HOME is (?:not set|set to an invalid)|no matching toolchains|cannot find a java installation|no such tool "|toolchain '\S{1,80}' is not installed|target may not be installed|future xcode project file format|unable to find a (?:destination|device) matching|invalid developer directory|using swift tools version|your ruby version is|version `GLIBC\w{0,3}_[\d.]{1,9}' not found|externally-managed-environment|could not find python interpreter|InterpreterNotFound/i,
    topic: 'setup',
    advice: 'Set up the version of the tool that the project needs.',
  },
  {
    pattern: FULL_HEAP,
    topic: 'heap',
    advice: 'Look for what grows without end, or raise the heap limit.',
  },
  {
    pattern:
      /container \S{1,100} (?:is unhealthy|exited \([1-9])|dependency failed to start|failed to initialize container|one or more containers failed to start|\bEADDRINUSE\b|address already in use|port is already allocated|from config\.webServer/i,
    topic: 'own-service',
  },
  {
    pattern:
      /\bECONN(?:REFUSED|RESET)\b|connection (?:refused|reset)|failed to connect|could ?n[o']t connect|can't (?:reach|connect)|max retries exceeded|internal server error|bad gateway/i,
    unless: new RegExp(`^(?!.{0,2000}(?:${OWN_HOST.source}))`, 'i'),
    topic: 'own-service',
    weak: true,
  },
]);
