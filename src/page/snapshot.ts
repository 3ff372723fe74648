import type { Arcade } from '../arcade/arcade.ts';
import type { ScreenName } from '../arcade/cues.ts';
import type { Vec3 } from '../base/vector.ts';
import type { Lab } from '../lab/lab.ts';
import { localPlayers } from '../race/participants.ts';
import type { RacerView } from '../race/view.ts';

export interface KartSnapshot {
  position: Vec3;
  /** Radians: the kart faces (sin heading, 0, cos heading). */
  heading: number;
  speed: number;
  lap: number;
  place: number;
  inventory: string | null;
  trailing: string | null;
  stunned: boolean;
  finished: boolean;
  /** Of a knockout. */
  out: boolean;
  /** Objects stuck to it. */
  pile: number;
}

export interface Snapshot {
  /** `starting` until there is a device, and `error` while a message stands in place of the game. */
  screen: ScreenName | 'starting' | 'error';
  tick: number;
  /** The countdown is over. */
  racing: boolean;
  backend: string | null;
  adapter: string | null;
  credits: number;
  liveItems: number;
  track: string | null;
  /** By seat. `controller` is 0 to 3 for a pad, and 4 to 7 for a keyboard player. */
  players: (KartSnapshot & { controller: number | null })[];
  /** Every other kart. `name` tells a linked cabinet's player, such as `B1`. */
  rivals: (KartSnapshot & { name: string })[];
  /** Null while it is in no room. `invited`: another cabinet's game can be joined. */
  link: { machine: number; machines: number; invited: boolean } | null;
  lab: ReturnType<Lab['snapshot']> | null;
}

declare global {
  interface Window {
    pileup: { snapshot(): Snapshot };
  }
}

function kartSnapshot({ state, items, lap, place, finishSeconds, knockedOut }: RacerView): KartSnapshot {
  return {
    position: [...state.position],
    heading: Math.atan2(state.forward[0], state.forward[2]),
    speed: state.speed,
    lap,
    place,
    inventory: items.inventory?.name ?? null,
    trailing: items.trailing?.kind.name ?? null,
    stunned: state.stun > 0,
    finished: finishSeconds !== null,
    out: knockedOut !== null,
    pile: state.pileCount,
  };
}

export const idleSnapshot = (screen: Snapshot['screen'], credits: number): Snapshot => ({
  screen,
  tick: 0,
  racing: false,
  backend: null,
  adapter: null,
  credits,
  liveItems: 0,
  track: null,
  players: [],
  rivals: [],
  link: null,
  lab: null,
});

/** A plain copy of what the arcade is doing. Until the next race is set up, the last one's karts stay in it. */
export function snapshotOf(arcade: Arcade, backend: { name: string; adapter: string }): Snapshot {
  const { screen, game, context } = arcade;
  const scene = context.backdrop.current;
  const live = scene?.kind === 'race' ? scene.race : null;
  const lab = scene?.kind === 'lab' ? scene.lab : null;
  const race = game ? game.race : live;
  const { link } = context;
  const racers = race?.racers ?? [];
  return {
    screen: screen.name === 'stress' && !lab ? 'loading' : screen.name,
    tick: arcade.ticks,
    racing: game !== null && race !== null && race.clock >= 0,
    backend: lab?.run.world.backend ?? backend.name,
    adapter: lab?.run.world.adapter ?? backend.adapter,
    credits: context.cabinet.till.credits,
    liveItems: (live ?? lab?.run)?.liveItems ?? 0,
    track: race?.setup.track.name ?? null,
    players: localPlayers(racers).map((racer) => ({
      ...kartSnapshot(racer),
      controller: game?.players[racer.seat]?.controller ?? null,
    })),
    rivals: racers.filter(({ seat }) => seat === null).map((racer) => ({ ...kartSnapshot(racer), name: racer.name })),
    link:
      link && link.machine !== null
        ? { machine: link.machine, machines: link.peers.length, invited: link.invitation !== null }
        : null,
    lab: lab?.snapshot() ?? null,
  };
}
