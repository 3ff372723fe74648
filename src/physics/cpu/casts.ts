// Stage: casts. Sweeps a ray or a shape through the bodies and the track, as the step has left them.
import { addScaled, dot, scale, sub, zero } from '../../base/vector.ts';
import { LAYER } from '../bodies.ts';
import { FLAG, NONE } from '../flags.ts';
import type { Probe, ProbeHit } from '../records.ts';
import { type Solid, solidOf, triangleSolid } from './solid.ts';
import { isLive, rootOf, type State } from './state.ts';
import { sweepSolids, sweepSpheres, touchTime } from './sweep.ts';
import { castTrack, trianglesAlong } from './track-cast.ts';

export function cast(state: State, probe: Probe): ProbeHit {
  const { origin, direction, distance, kind, orientation, core, rounding, reach } = probe;
  const solid: Solid = {
    kind,
    position: origin,
    orientation,
    core,
    rounding,
    hull: kind === FLAG.SHAPE_HULL ? state.hulls[probe.hull] : null,
  };
  const back = scale(direction, -distance);
  let nearest: ProbeHit = { found: 0, distance: Infinity, point: zero(), normal: zero(), slot: NONE, detail: 0 };
  const consider = (target: Solid, slot: number, detail: number) => {
    const sweep = sweepSolids(solid, target, back);
    const reached = touchTime(sweep) * distance;
    if (touchTime(sweep) > 1 || reached >= nearest.distance) return;
    const point = addScaled(addScaled(sweep.point, sweep.normal, rounding), direction, reached);
    nearest = { found: 1, distance: reached, point, normal: scale(sweep.normal, -1), slot, detail };
  };

  if (probe.mask & LAYER.track && kind === FLAG.SHAPE_SPHERE) {
    const hit = castTrack(state.track, origin, direction, distance, rounding);
    const point = hit && addScaled(addScaled(origin, direction, hit.time), hit.normal, -rounding);
    if (hit && point)
      nearest = { found: 1, distance: hit.time, point, normal: hit.normal, slot: NONE, detail: hit.material };
  } else if (probe.mask & LAYER.track) {
    trianglesAlong(state.track, origin, scale(direction, distance), reach, (triangle) => {
      const inFront = dot(sub(origin, triangle.corners[0]), triangle.normal) >= 0;
      if (inFront) consider(triangleSolid(triangle), NONE, triangle.material);
    });
  }
  state.bodies.forEach((body, slot) => {
    if (!isLive(body) || !(body.layers & probe.mask) || slot === probe.ignore || rootOf(state, slot) === probe.ignore)
      return;
    const near = touchTime(sweepSpheres(origin, body.position, back, reach + body.reach + 0.01)) <= 1;
    if (near) consider(solidOf(state, body), slot, body.identity & 0xffff);
  });
  return nearest;
}
