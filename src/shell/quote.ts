/** A value as one word of a POSIX shell. Inside single quotes nothing is special, so only a single quote needs care. */
export function shellWord(value: string): string {
  if (/^[\w@+:,./-][\w@+:,./=-]*$/.test(value)) return value;
  const [, option = '', rest = value] = /^(--?[\w.-]+=)(.+)$/s.exec(value) ?? [];
  return `${option}'${rest.replaceAll("'", String.raw`'\''`)}'`;
}
