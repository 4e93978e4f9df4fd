import { isUtf8 } from 'node:buffer';

/** The characters for the bytes from 128 up, in the code pages of Windows consoles. */
const CODE_PAGES = [
  // 437, in the United States.
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0',
  // 850, in western Europe.
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0',
];

/** How the two start the symbols that tools mark their results with: ticks, crosses, bullets, boxes and emoji. */
const GARBLED = /[ΓÔ][ÇÅâäéêëîöòùûÜ£¥Øå]|≡ƒ|\u00adƒ|├[ùá]|┬[╖À]/;

/**
 * Undoes what Windows PowerShell does to a tool's UTF-8 in `gh run view --log > file`: it reads each byte as a character
 * of the console's code page, which turns "●" into "ΓùÅ". Text that does not convert back cleanly is left as it is.
 */
export function ungarbled(text: string): string {
  if (!GARBLED.test(text)) return text;
  for (const page of CODE_PAGES) {
    const codes = Array.from(text, (character) => byteOf(character, page));
    const bytes = Buffer.from(codes);
    if (!codes.includes(-1) && isUtf8(bytes)) return bytes.toString();
  }
  return text;
}

function byteOf(character: string, page: string): number {
  if (character < '\x80') return character.charCodeAt(0);
  return page.includes(character) ? 128 + page.indexOf(character) : -1;
}
