export interface Host {
  wire: 'typesafe' | 'openai';
  /** Empty where the user must give one. */
  url: string;
  model: string;
  /** Where the command line looks for its key. Null for a host that may need none. */
  keyVariable: string | null;
  mostOptions?: number;
  /** Its `confidence` means something other than TypeSafe's, so only its probabilities are used. */
  ownConfidence?: true;
}

export const HOSTS = {
  typesafe: {
    wire: 'typesafe',
    url: 'https://api.typesafe.ai/v1/systemone',
    model: 'jev-latest',
    keyVariable: 'TYPESAFE_API_KEY',
  },
  openrouter: {
    wire: 'typesafe',
    url: 'https://openrouter.ai/api/alpha/decisions',
    model: '~typesafe/jev-latest',
    keyVariable: 'OPENROUTER_API_KEY',
  },
  openai: {
    wire: 'openai',
    url: 'https://api.openai.com/v1/decisions',
    model: 'gpt-6-luna',
    keyVariable: 'OPENAI_API_KEY',
  },
  compatible: { wire: 'typesafe', url: '', model: '', keyVariable: null, mostOptions: 26, ownConfidence: true },
} satisfies Record<string, Host>;

export type HostName = keyof typeof HOSTS;

export function isHost(name: string): name is HostName {
  return Object.hasOwn(HOSTS, name);
}

/** A key and the evidence may travel in the clear only within this machine. */
export function isSafeUrl(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname, username, password } = new URL(text);
  const loopback = /^(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])$/.test(hostname);
  return !username && !password && (protocol === 'https:' || (protocol === 'http:' && loopback));
}
