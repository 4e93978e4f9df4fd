/** Whether a line holds `pattern`: literal text in any letter case, in which `*` stands for anything. */
export function containing(pattern: string): (line: string) => boolean {
  const parts = pattern.toLowerCase().split('*');
  return (line) => {
    const text = line.toLowerCase();
    let from = 0;
    return parts.every((part) => {
      const at = text.indexOf(part, from);
      from = at + part.length;
      return at >= 0;
    });
  };
}
