import { type Model, times } from './modeller.ts';
import { grandstand, parasol, person } from './models/people.ts';
import type { Site } from './site.ts';

const STAND = { model: grandstand, radius: 9.5 };

/** Grandstands at these distances, on both sides where there is room. */
export function drawStands(site: Site, distances: readonly number[]): void {
  for (const distance of distances) {
    for (const side of [-1, 1]) site.stand(STAND, site.footprint.frontage(distance, side, STAND.radius + 1.5));
  }
}

/** Knots of people at the barrier, all round the track. */
export function drawOnlookers(site: Site): void {
  const { random, footprint, small } = site;
  if (!site.detail) return;
  site.every(site.detail > 1 ? 42 : 70).forEach((distance, i) => {
    const place = (model: Model, radius: number, gap: number) =>
      site.stand({ model, radius }, footprint.frontage(distance + random.between(-8, 8), i % 2 ? 1 : -1, gap), {
        layer: small,
      });
    place(parasol, 0.6, 5);
    for (const _ of times(14)) place(person, 0.6, random.between(1.8, 4.5));
  });
}
