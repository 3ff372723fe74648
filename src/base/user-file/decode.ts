/** JSON opens with an ASCII character, so a zero byte gives away UTF-16 that has no byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

function decodeBytes(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes);
  } catch {
    // What Windows editors call "ANSI".
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** A file's text, without its byte-order mark. */
export const decodeText = (content: string | Uint8Array): string =>
  (typeof content === 'string' ? content : decodeBytes(content)).replace(/^\uFEFF+/, '');
