/** Settles as `work` does, or rejects with `late` if that takes too long. */
export function within<Result>(seconds: number, work: Promise<Result>, late: Error): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(late), seconds * 1000);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
