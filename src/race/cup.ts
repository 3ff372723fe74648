import type { Participant } from './participants.ts';
import type { Result } from './view.ts';

export const CUP_RACES = 4;

/** For the first places. Behind them, a kart gets one point. */
const POINTS = [25, 20, 16, 13, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2];

export const pointsFor = (place: number): number => POINTS[place - 1] ?? 1;

export interface CupStanding extends Participant, Pick<Result, 'model' | 'place'> {
  /** A rival drove part of any of its races. */
  stoodIn: boolean;
  points: number;
  /** In the latest race. */
  gained: number;
}

/** The table after these races, leader first. A tie goes to the better place in the latest race. */
export function cupStandings(races: readonly (readonly Result[])[]): CupStanding[] {
  const totals = new Map<number, number>();
  for (const { kart, place } of races.flat()) totals.set(kart, (totals.get(kart) ?? 0) + pointsFor(place));
  return (races.at(-1) ?? [])
    .map(({ driver, kart, seat, name, post, model, place }) => {
      const stoodIn = races.flat().some((result) => result.kart === kart && result.stoodIn);
      return {
        driver,
        kart,
        seat,
        name,
        ...(post && { post }),
        model,
        place,
        stoodIn,
        points: totals.get(kart) ?? 0,
        gained: pointsFor(place),
      };
    })
    .sort((a, b) => b.points - a.points || a.place - b.place)
    .map((standing, index) => ({ ...standing, place: index + 1 }));
}

/** `RaceOptions.grid` for the cup's next race: the table in reverse, so that its leader starts at the back. */
export const cupGrid = (races: readonly (readonly Result[])[]): number[] | undefined =>
  races.length > 0
    ? cupStandings(races)
        .map(({ kart }) => kart)
        .reverse()
    : undefined;
