import { symptomsOf } from './symptom.js';
import { COMPARISON, OWN_HOST } from './whose-fault.js';

const NOT_THE_NETWORK = new RegExp(`${OWN_HOST.source}|${COMPARISON.source}`, 'i');

/** The program ran into its own limit, which the runner's memory has nothing to do with. */
export const FULL_HEAP =
  /heap out of memory|reached heap limit|ineffective mark-compacts|ERR_WORKER_OUT_OF_MEMORY|OutOfMemoryError(?!: (?:unable to|CUDA))|Java heap space|GC overhead limit|allowed memory size of \d+ bytes exhausted|\bMemoryError\b|OutOfMemoryException|\bNoMemoryError\b|\bruntime: out of memory|std::bad_alloc/i;

export const INFRASTRUCTURE = symptomsOf('infrastructure', [
  {
    pattern:
      /no space left on device|not enough space on the disk|disk quota exceeded|running out of disk space|ld terminated with signal 7|\bENOSPC\b/i,
    advice: 'Free disk space on the runner.',
  },
  {
    pattern:
      /\bout of memory\b|cannot allocate memory|OOMKilled|\bENOMEM\b|signal: (?:9, SIGKILL|killed)|Killed signal terminated|^Killed$|\d Killed {2,}|exit code:? 137\b/i,
    unless: FULL_HEAP,
    advice: 'Use less memory, or a larger runner.',
  },
  {
    pattern:
      /runner has received a shutdown signal|lost communication with the server|\(system failure\)|was not acquired by runner|cannot connect to the docker daemon|failed to pull image|image pull failed|ErrImagePull|waiting for pod|timeout waiting for emulator|artifact storage quota|hosted runner encountered an error/i,
  },
  {
    pattern:
      /rate limit (?:exceeded|reached)|(?:secondary|pull) rate limit|rate.limited|too ?many ?requests|abuse detection|quota exceeded|RESOURCE_EXHAUSTED/i,
    topic: 'server-error',
    unless: NOT_THE_NETWORK,
    advice: 'Authenticate or cache the requests that were limited.',
  },
  {
    pattern:
      /\bE(?:CONNRESET|TIMEDOUT|SOCKETTIMEDOUT|NETUNREACH|HOSTUNREACH|AI_AGAIN|NOTFOUND)\b|ERR_SOCKET_TIMEOUT|socket hang up|network (?:is unreachable|error|timeout|connection)|no route to host|connection (?:timed out|reset|aborted|broken)|(?:connect|read|handshake|i\/o|dial tcp.{0,60}) time(?:d )?out|(?:Read|Connect)Timeout|Max retries exceeded|RemoteDisconnected|IncompleteRead|error in the HTTP2 framing|spurious network|stream error: stream ID|UND_ERR_(?:CONNECT_TIMEOUT|SOCKET)|ERR_PNPM_META_FETCH_FAIL|\[28\] Timeout was reached|Net::(?:Open|Read)Timeout|client network socket disconnected|(?:Get|Head|Post) "\S{1,300}": (?:context deadline exceeded|EOF)/i,
    topic: 'connection',
    unless: NOT_THE_NETWORK,
  },
  {
    pattern:
      /(?:could ?n[o']t|unable to) resolve host|temporary failure (?:in name resolution|resolving)|name or service not known|no such host|UnknownHostException|(?:failed|unable|could ?n[o']t) (?:to )?(?:connect|establish (?:a )?(?:new |SSL )?connection|create connection)|remote end hung up|early EOF|RPC failed|unexpected disconnect|curl: \((?:6|7|18|28|35|52|56|92)\)|gnutls_handshake|SSL_(?:ERROR_SYSCALL|connect|read)|hash sum mismatch|keyserver (?:receive failed|timed out)|remote host terminated the handshake|premature end of content-length/i,
    topic: 'connection',
    unless: NOT_THE_NETWORK,
  },
  {
    pattern:
      /bad gateway|service (?:temporarily )?unavailable|gateway time-?out|internal server error|(?:HTTP(?:\/[\d.]{1,3})?|status(?: code)?|response(?: code)?|error|returned|"code")[:= ]{1,3}(?:50[0234]|52\d|429)\b|\bE50[0234]\b|services? (?:aren't|is not) available/i,
    topic: 'server-error',
    unless: NOT_THE_NETWORK,
  },
  {
    pattern:
      /\bECONNREFUSED\b|connection refused|certificate (?:has expired|verify failed|subject)|failed to (?:download|fetch|upload)|download (?:failed|error)|unable to access '|cannot lock ref|could not get lock|\bDisconnected\b|unexpected EOF|error response from daemon|failed to (?:clone|push)|error (?:pulling|pushing) image|fetch failed|download of \S{1,200} failed|error sending request|deployment failed, try again/i,
    unless: OWN_HOST,
    weak: true,
  },
]);

export const TIMEOUT = symptomsOf('timeout', [
  {
    pattern:
      /exceeded the maximum (?:execution )?time|action (?:'.{0,200}' )?has timed out|no output has been received in the last|too long with no output|execution took longer than|build timed out|(?:job|step|command|process) timed out after|Timeout \(\d+ minutes\) reached|Timeout of \d+ms hit/i,
    advice: 'Find what hangs in the last lines before it, or raise the time limit.',
  },
  {
    pattern: /test timed out after \d+m|deadline exceeded|exit code:? 124\b|tests timed out/i,
    weak: true,
  },
  {
    pattern:
      /did not exit \w{1,10} seconds? after|something prevents .{1,40} from exiting|close timed out after \d|waiting for file changes|watching for file changes/i,
    topic: 'hang',
    weak: true,
  },
]);
