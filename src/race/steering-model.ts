export const HANDLING = {
  topSpeed: 26,
  wheelRate: 7,
  yawResponse: 14,
  grip: 10,
  driftGrip: 5,
  driftSpeed: 9,
  driftSteer: 0.3,
  driftWide: 0.1,
  driftTight: 1.2,
};
export const fullLock = (speed: number): number => 1 / (2.5 + 0.5 * Math.abs(speed));
export function lockOf(wheel: number, drift: number): number {
  const into = (1 + wheel * drift) / 2;
  return drift === 0 ? wheel : drift * (HANDLING.driftWide + (HANDLING.driftTight - HANDLING.driftWide) * into * into);
}
export function wheelFor(lock: number, drift: number): number {
  if (drift === 0) return Math.max(-1, Math.min(1, lock));
  const share = (lock * drift - HANDLING.driftWide) / (HANDLING.driftTight - HANDLING.driftWide);
  return drift * (2 * Math.sqrt(Math.max(0, Math.min(1, share))) - 1);
}
