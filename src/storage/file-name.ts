const MAX_STEM_LENGTH = 60;

/** FNV-1a, to keep apart names that differ only in what a file name cannot hold. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** Any text as a file name that is valid, and distinct, on Linux, macOS and Windows. */
function stem(text: string): string {
  const plain = text
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, MAX_STEM_LENGTH);
  const reserved = /^(con|prn|aux|nul|com\d|lpt\d|)$/.test(plain);
  return plain === text && !reserved ? plain : `${plain}_${fingerprint(text)}`;
}

/** `settings` is kept in `settings.json`, and `ghosts/harbour` in `ghosts/harbour.json`. */
export function fileOf(name: string): string {
  const slash = name.indexOf('/');
  return slash < 0 ? `${stem(name)}.json` : `${stem(name.slice(0, slash))}/${stem(name.slice(slash + 1))}.json`;
}
