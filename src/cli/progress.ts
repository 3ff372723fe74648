const BAR_WIDTH = 30;

export interface ProgressBar {
  /** From 0 to 1. */
  show(done: number): void;
  clear(): void;
}

/** A bar on standard error, drawn only where that is a terminal. */
export function progressBar(label: string): ProgressBar {
  let shown = '';
  const draw = (line: string) => {
    if (process.stderr.isTTY && line !== shown) process.stderr.write(`\r\x1b[K${line}`);
    shown = line;
  };
  return {
    show: (done) =>
      draw(`${label} [${'#'.repeat(Math.floor(done * BAR_WIDTH)).padEnd(BAR_WIDTH)}] ${Math.floor(done * 100)}%`),
    clear: () => draw(''),
  };
}
