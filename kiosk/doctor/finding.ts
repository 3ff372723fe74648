/** One line of `pileup doctor`. A problem stops the game from working; a warning does not. */
export type Finding =
  | { readonly level: 'ok'; readonly subject: string; readonly says: string }
  | { readonly level: 'warning' | 'problem'; readonly subject: string; readonly says: string; readonly fix: string };

/** Makers of findings about one subject. */
export const about = (subject: string) => ({
  ok: (says: string): Finding => ({ level: 'ok', subject, says }),
  warning: (says: string, fix: string): Finding => ({ level: 'warning', subject, says, fix }),
  problem: (says: string, fix: string): Finding => ({ level: 'problem', subject, says, fix }),
});

export function findingText(finding: Finding): string {
  const head = `${finding.level.padEnd(9)}${finding.subject.padEnd(13)}`;
  return `${head}${finding.says}${finding.level === 'ok' ? '' : `\n${' '.repeat(head.length)}Fix: ${finding.fix}`}`;
}
