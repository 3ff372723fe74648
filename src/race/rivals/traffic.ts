import { distanceSq, dot, sub, type Vec3 } from '../../base/vector.ts';
import type { Area } from '../../items/areas.ts';
import type { Box } from '../../items/boxes.ts';
import type { Item } from '../../items/kind.ts';
import { DT } from '../../physics/settings.ts';
import type { Circuit, Location } from '../../track/track.ts';
import { FUEL } from '../burner.ts';
import type { RaceContext } from '../context.ts';
import type { Progress } from '../progress.ts';
import type { Racer } from '../racer.ts';
import type { LiveSetPieces } from '../set-pieces/live.ts';
import type { Obstacle } from '../set-pieces/obstacle.ts';
import type { RoadLoot } from './road-loot.ts';
import type { Skill } from './skill.ts';

/** Something on the road that a rival will come to. */
export interface Encounter {
  /** Seconds until then, and the rival's metres. */
  seconds: number;
  metres: number;
  offset: number;
  /** It matters within this many metres to either side. */
  reach: number;
  /** What it costs to run into; negative for what is worth having. */
  cost: number;
}

const KINDS = {
  hazard: { reach: 2.6, cost: 10 },
  area: { reach: 1.4, cost: 5 },
  kart: { reach: 2.6, cost: 2.5 },
  stunned: { reach: 3, cost: 10 },
  giant: { reach: 4.5, cost: 8 },
  structure: { reach: 4.5, cost: 10 },
  solid: { reach: 2.6, cost: 12 },
  box: { reach: 1.6, cost: -1.5 },
  pad: { cost: -3 },
  wake: { reach: 2, cost: -0.5 },
  mark: { reach: 3, cost: -3 },
};
/** What each loose object is worth to the greediest rival, up to `most` in one place. */
const LOOT = { reach: 2.2, cost: -0.14, most: 6 };
/** Metres ahead within which it lines up behind a kart, for its slipstream or for a shot. */
const FOLLOW = { from: 9, to: 35 };
/** Metres by which a trailed item is nearer than its kart. */
const TRAILED = 4;
/** Seconds that a rival looks ahead. */
const HORIZON = 1.8;
/** Hazards located in one tick; the rest wait their turn. A new one has no hint of its place, and counts for more. */
const LOCATE_BUDGET = 96;
const FIRST_LOCATE_COST = 12;

function kindOf({ state, items }: Racer) {
  if (state.scale > 1.2) return KINDS.giant;
  if (state.stun > 0) return KINDS.stunned;
  return items.trailing ? KINDS.hazard : KINDS.kart;
}

type Place = Pick<Location, 'distance' | 'route' | 'offset'>;

const shifted = ({ distance, route, offset }: Place, ahead: number, right: number): Place => ({
  distance: distance + ahead,
  route,
  offset: offset + right,
});

interface Sighted extends Location {
  position: Vec3;
  /** Along the road. */
  speed: number;
}

/** Karts, hazards, set pieces, litter, boxes and boost pads in road coordinates, worked out once for all the rivals. */
export class Traffic {
  readonly #hazards = new Map<Item, Sighted>();
  /** Those that can be seen. */
  readonly #areas = new WeakMap<Area, Location>();
  readonly #boxes: (Location & { box: Box })[];
  readonly #obstacles = new WeakMap<Obstacle, Location & { position: Vec3 }>();

  constructor(
    private readonly race: RaceContext,
    private readonly track: Circuit,
    private readonly progress: readonly Progress[],
    private readonly loot: RoadLoot,
    private readonly setPieces: LiveSetPieces,
  ) {
    this.#boxes = race.items.boxes.all.map((box) => ({ ...track.locate(box.position), box }));
  }

  locationOf(racer: Racer): Location {
    return this.progress[racer.kart].location;
  }

  refresh(): void {
    const { track } = this;
    for (const item of this.#hazards.keys()) if (item.phase === 'gone') this.#hazards.delete(item);
    for (const area of this.race.items.areas.all.values()) {
      if (area.body !== null) this.#areas.set(area, track.locate(area.position, this.#areas.get(area)?.distance));
    }
    let budget = LOCATE_BUDGET;
    for (const item of this.race.items.hazards.values()) {
      const { position, velocity } = item;
      const known = this.#hazards.get(item);
      if (item.seenAt === 0 || item.phase !== 'free') continue;
      if (known && distanceSq(known.position, position) < 0.25) {
        if (dot(velocity, velocity) < 1) known.speed = 0;
        continue;
      }
      budget -= known ? 1 : FIRST_LOCATE_COST;
      if (budget < 0) return;
      const location = track.locate(position, known?.distance);
      const speed = dot(velocity, track.routes[location.route].stationAt(location.distance).forward);
      this.#hazards.set(item, { ...location, position, speed });
    }
  }

  /** How far a place is to the right of the middle of a route. Null where a fork has parted the two. */
  offsetOn(route: number, { distance, offset, route: own }: Place): number | null {
    const { track } = this;
    const fork = own !== route && track.forks.find((stretch) => track.within(distance, stretch));
    if (!fork) return offset;
    if (track.within(distance, fork.apart)) return null;
    const { position, right } = track.routes[route].stationAt(distance);
    return dot(sub(track.routes[own].pointAt(distance, offset), position), right);
  }

  /** What lies ahead of a rival that is at `distance` on a route now. It overlooks a share of the hazards. */
  ahead(racer: Racer, distance: number, route: number, { alertness, greed }: Skill): Encounter[] {
    const { track } = this;
    const { racers, items, setup } = this.race;
    const speed = Math.max(racer.forecast.speed, 8);
    const width = racer.state.scale - 1 + racer.state.pileRadius / 2;
    const found: Encounter[] = [];
    const meet = (place: Place, itsSpeed: number, { reach, cost }: { reach: number; cost: number }) => {
      const gap = track.ahead(distance, place.distance) + itsSpeed * setup.lag * DT;
      const seconds = gap / Math.max(speed - itsSpeed, 3);
      const offset = gap > 0 && seconds < HORIZON ? this.offsetOn(route, place) : null;
      if (offset !== null) found.push({ seconds, metres: seconds * speed, offset, reach: reach + width, cost });
    };
    const notices = (body: number | null) => ((body ?? 0) * 0.618 + racer.kart * 0.377) % 1 < alertness;
    if (!racer.items.effects.immune) {
      for (const [{ body }, hazard] of this.#hazards) {
        if (notices(body) && hazard.speed < speed) meet(hazard, hazard.speed, KINDS.hazard);
      }
      for (const [{ owner }, area] of items.areas.all) {
        const at = this.#areas.get(area);
        if (at && owner !== racer.kart && notices(area.body)) {
          meet(at, 0, { reach: area.kind.radius + KINDS.area.reach, cost: KINDS.area.cost });
        }
      }
      for (const other of racers) {
        const at = this.locationOf(other);
        const gap = track.ahead(distance, at.distance) + other.state.speed * setup.lag * DT;
        if (gap <= 0 || other === racer || other.controls.held) continue;
        const kind = kindOf(other);
        // A stunned kart is about to stand still.
        meet(at, kind === KINDS.stunned ? other.state.speed / 4 : other.state.speed, kind);
        if (other.items.trailing) meet(shifted(at, -TRAILED, 0), other.state.speed, kind);
        if (kind !== KINDS.kart || gap < FOLLOW.from || gap > FOLLOW.to || other.state.speed < 0.8 * speed) continue;
        const { reach, cost } = racer.items.trailing?.kind.tactic === 'shoot' ? KINDS.mark : KINDS.wake;
        const offset = this.offsetOn(route, at);
        if (offset !== null) found.push({ seconds: gap / speed, metres: gap, offset, reach, cost });
      }
    }
    for (const obstacle of this.setPieces.obstacles) {
      const at = this.#place(obstacle);
      const { reach, cost } = obstacle.yields ? KINDS.structure : KINDS.solid;
      const seconds = track.ahead(distance, at.distance) / speed;
      if (seconds > 0 && seconds < HORIZON)
        meet(shifted(at, 0, obstacle.sway?.(seconds) ?? 0), 0, {
          reach: reach + obstacle.halfWidth,
          cost,
        });
    }
    if (!racer.items.inventory) {
      for (const at of this.#boxes) if (items.boxes.isThereFor(at.box, racer.kart)) meet(at, 0, KINDS.box);
    }
    track.routes.forEach(({ boostPads }, own) => {
      const heaps = racer.state.pileCount < FUEL.full ? this.loot.ahead(distance, HORIZON * speed, own) : [];
      for (const { metres, count, offset: beside } of heaps) {
        const offset = this.offsetOn(route, { distance: distance + metres, route: own, offset: beside });
        const cost = LOOT.cost * greed * Math.min(count, LOOT.most);
        if (offset !== null) found.push({ seconds: metres / speed, metres, offset, reach: LOOT.reach, cost });
      }
      for (const { from, offset, halfWidth } of boostPads)
        meet({ distance: from, offset, route: own }, 0, { reach: halfWidth, cost: KINDS.pad.cost });
    });
    return found;
  }

  #place(obstacle: Obstacle): Location {
    const { position } = obstacle;
    const known = this.#obstacles.get(obstacle);
    if (known?.position === position) return known;
    const place = { ...this.track.locate(position, known?.distance), position };
    this.#obstacles.set(obstacle, place);
    return place;
  }
}
