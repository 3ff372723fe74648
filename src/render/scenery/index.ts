// Everything static that is seen of a track. It comes from the track's shape and its theme alone.
import { add } from '../../base/vector.ts';
import type { Gate } from '../../race/gates.ts';
import type { ThemeName } from '../../track/themes.ts';
import type { Track } from '../../track/track.ts';
import type { Atmosphere, Scenery } from '../stage.ts';
import type { Quality } from '../tiers.ts';
import { drawArena } from './arena-floor.ts';
import { drawBarriers, drawNoses } from './barriers.ts';
import type { Biome } from './biome.ts';
import { alpine } from './biomes/alpine.ts';
import { canyon } from './biomes/canyon.ts';
import { clouds } from './biomes/clouds.ts';
import { foundry } from './biomes/foundry.ts';
import { funfair } from './biomes/funfair.ts';
import { harbour } from './biomes/harbour.ts';
import { meadow } from './biomes/meadow.ts';
import { moon } from './biomes/moon.ts';
import { oldtown } from './biomes/oldtown.ts';
import { tabletop } from './biomes/tabletop.ts';
import { drawBridges } from './bridge.ts';
import { drawOnlookers, drawStands } from './crowd.ts';
import { drawMarkings } from './markings.ts';
import { drawRoad } from './road-surface.ts';
import { Site } from './site.ts';
import { drawTerrain } from './terrain.ts';
import { drawOverheads, drawTrackside } from './trackside.ts';
import { drawTunnels } from './tunnel.ts';
import { drawVerges } from './verges.ts';

const BIOMES: Record<ThemeName, Biome> = {
  meadow,
  harbour,
  alpine,
  canyon,
  funfair,
  foundry,
  oldtown,
  tabletop,
  clouds,
  moon,
};

/** Metres around the track in which things cast shadows. */
const SHADOW_MARGIN = 25;

const atmosphereOf = ({ theme: { sun, sky, fog, palette } }: Track): Atmosphere => ({
  sunDirection: sun.direction,
  sunColor: sun.color,
  sunStrength: sun.intensity,
  zenith: sky.zenith,
  horizon: sky.horizon,
  ground: palette.ground,
  cloudColor: sky.cloud,
  clouds: sky.clouds,
  stars: sky.stars,
  fogDistance: fog.distance,
});

/** The same track and tier always give the same meshes. What is placed first has first choice of the ground. */
export function trackScenery(track: Track, quality: Quality, gates: readonly Gate[] = []): Scenery {
  const biome = BIOMES[track.theme.name];
  const site = new Site(track, biome, quality);
  const { landmarks } = biome;
  const { length } = site.footprint;
  drawTerrain(site);
  if (track.kind === 'circuit') {
    for (const route of track.routes) drawRoad(site, route);
    drawMarkings(site, track);
    for (const draw of [drawBarriers, drawBridges, drawTunnels]) for (const route of track.routes) draw(site, route);
    drawNoses(site, track);
    drawOverheads(site, track, gates);
    for (const route of track.routes) drawTrackside(site, route);
    drawStands(site, site.detail ? [-34, -14, 14, 34] : [-14, 14]);
  } else {
    drawArena(site, track);
    drawStands(site, site.every(length / 8, 0.25));
  }
  landmarks.forEach((landmark, i) => {
    site.landmark(landmark, ((i + 0.3) * length) / landmarks.length);
  });
  drawOnlookers(site);
  for (const route of track.kind === 'circuit' ? track.routes : []) drawVerges(site, route);
  biome.dress(site);

  const margin = (sign: number) => [sign * SHADOW_MARGIN, sign > 0 ? SHADOW_MARGIN : -2, sign * SHADOW_MARGIN];
  const bounds = { min: add(track.bounds.min, margin(-1)), max: add(track.bounds.max, margin(1)) };
  return { atmosphere: atmosphereOf(track), layers: site.layers(), bounds };
}
