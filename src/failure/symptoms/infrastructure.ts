import { symptomsOf } from './symptom.js';

export const INFRASTRUCTURE = symptomsOf('infrastructure', [
  {
    pattern:
      /no space left on device|not enough space on the disk|disk quota exceeded|running out of disk space|\bENOSPC\b/i,
    advice: 'Free disk space on the runner.',
    examples: ['write build/app.o: no space left on device'],
  },
  {
    pattern:
      /\bout of memory\b|cannot allocate memory|OOMKilled|oom-kill|\bENOMEM\b|signal: (?:9, SIGKILL|killed)|Killed signal terminated|^Killed$|\d Killed {2,}|exit code:? 137\b/i,
    advice: 'Use less memory, or a larger runner.',
    examples: [
      'FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory',
      'c++: fatal error: Killed signal terminated program cc1plus',
    ],
  },
  {
    pattern:
      /runner has received a shutdown signal|lost communication with the server|\(system failure\)|was not acquired by runner|cannot connect to the docker daemon|failed to pull image|image pull failed|ErrImagePull|waiting for pod|emulator.{0,30}(?:timeout|failed to start)/i,
    examples: ['The runner has received a shutdown signal.', 'ERROR: Job failed (system failure): prepare environment'],
  },
  {
    pattern:
      /rate limit (?:exceeded|reached)|(?:secondary|pull) rate limit|rate.limited|too ?many ?requests|abuse detection|quota exceeded/i,
    advice: 'Authenticate or cache the requests that were limited.',
    examples: ['API rate limit exceeded for installation', 'toomanyrequests: You have reached your pull rate limit'],
  },
  {
    pattern:
      /\bE(?:CONNRESET|TIMEDOUT|SOCKETTIMEDOUT|NETUNREACH|HOSTUNREACH|AI_AGAIN|NOTFOUND)\b|ERR_SOCKET_TIMEOUT|socket hang up|network (?:is unreachable|error|timeout|connection)|no route to host|connection (?:timed out|reset|aborted|broken)|(?:connect|read|handshake|i\/o|dial tcp.{0,60}) time(?:d )?out|(?:Read|Connect)Timeout|Max retries exceeded|RemoteDisconnected|IncompleteRead/i,
    examples: [
      'npm error code ECONNRESET',
      'ssh: connect to host example.com port 22: Connection timed out',
      'net/http: TLS handshake timeout',
    ],
  },
  {
    pattern:
      /(?:could ?n[o']t|unable to) resolve host|temporary failure (?:in name resolution|resolving)|name or service not known|no such host|UnknownHostException|(?:failed|unable|could ?n[o']t) (?:to )?(?:connect|establish (?:a )?(?:new |SSL )?connection|create connection)|remote end hung up|early EOF|RPC failed|unexpected disconnect|curl: \((?:6|7|18|28|35|52|56|92)\)|gnutls_handshake|SSL_(?:ERROR_SYSCALL|connect|read)|hash sum mismatch|keyserver (?:receive failed|timed out)/i,
    examples: [
      "fatal: unable to access 'https://example.com/': Could not resolve host: example.com",
      'curl: (56) Recv failure',
    ],
  },
  {
    pattern:
      /bad gateway|service (?:temporarily )?unavailable|gateway time-?out|internal server error|(?:HTTP(?:\/[\d.]{1,3})?|status(?: code)?|response(?: code)?|error|returned|"code")[:= ]{1,3}(?:50[0234]|52\d|429)\b|\bE50[0234]\b|services? (?:aren't|is not) available/i,
    examples: ['Error: 503 Service Unavailable', 'The requested URL returned error: 502'],
  },
  {
    pattern:
      /\bECONNREFUSED\b|connection refused|certificate (?:has expired|verify failed|subject)|failed to (?:download|fetch|upload)|download (?:failed|error)|unable to access '|cannot lock ref|could not get lock|\bDisconnected\b|unexpected EOF|error response from daemon|failed to (?:clone|push)|error (?:pulling|pushing) image|fetch failed/i,
    weak: true,
    examples: ['Error: connect ECONNREFUSED 127.0.0.1:5432', 'E: Could not get lock /var/lib/dpkg/lock'],
  },
]);

export const TIMEOUT = symptomsOf('timeout', [
  {
    pattern:
      /exceeded the maximum (?:execution time|time limit)|action (?:'.{0,200}' )?has timed out|no output has been received in the last|too long with no output|execution took longer than|build timed out|(?:job|step|command|process) timed out after|Timeout \(\d+ minutes\) reached|Timeout of \d+ms hit/i,
    advice: 'Find what hangs in the last lines before it, or raise the time limit.',
    examples: ["The action 'Test' has timed out after 10 minutes.", 'No output has been received in the last 10m0s'],
  },
  {
    pattern: /test timed out after \d+m|deadline exceeded|exit code:? 124\b|tests timed out/i,
    weak: true,
    examples: ['panic: test timed out after 10m0s'],
  },
]);
