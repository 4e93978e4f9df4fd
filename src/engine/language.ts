const words = (list: string): Set<string> => new Set(list.split(' '));

const ENGLISH = words(
  'the of and to is it that for with this when not be are was by from on as if now add fix use remove update',
);
/** Common words of other languages in Latin script that are not English words too. */
const FOREIGN = words(
  'der das und nicht ist für mit von wird beim zur auf ein eine fehler le la les des une pour dans avec est pas du et sur el los las del para con por que una al de em não uma da dos ao il di che della per het een voor niet van nie się dla przy na ve için bir yang untuk dan och att för pro při',
);

/** Whether the engine, which knows only English, can judge this text. Code and addresses must be taken out first. */
export function isEnglish(text: string): boolean {
  const letters = text.match(/\p{L}/gu) ?? [];
  const beyondAscii = letters.filter((letter) => letter > '\x7f').length;
  if (beyondAscii > 0.04 * letters.length) return false;
  const all = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  return all.filter((word) => FOREIGN.has(word)).length <= all.filter((word) => ENGLISH.has(word)).length;
}
