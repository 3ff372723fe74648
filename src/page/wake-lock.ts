/** Pads do not hold off a screen saver. The browser drops the lock whenever the page is hidden, so it is taken again. */
export function keepScreenAwake(): void {
  const take = () => {
    // It is refused on low battery or by policy, and the game is as playable without.
    if (!document.hidden) navigator.wakeLock?.request('screen').catch(() => {});
  };
  document.addEventListener('visibilitychange', take);
  take();
}
