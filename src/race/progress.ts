import type { KartState } from '../karts/karts.ts';
import type { Circuit, Location } from '../track/track.ts';

/** Metres under the road at which a kart has fallen from it. */
const FALLEN_DEPTH = 1.5;
/** And at which it is beyond hope, on a circuit that has places to fall from. */
const PLUNGE_DEPTH = 4;

/** How far round a circuit one kart has come. It is a running sum, so driving backward takes back what was gained. */
export class Progress {
  /** Since the start line; negative on the grid. */
  metres: number;
  /** `metres` when it last stood between the walls. A rescue goes back to here. */
  safeMetres: number;
  /** The route that it was on there. */
  safeRoute: number;
  location: Location;
  readonly #track: Circuit;
  readonly #hasDrops: boolean;

  constructor(track: Circuit, start: KartState['position']) {
    this.#track = track;
    this.location = track.locate(start, track.length - 1);
    if (Math.abs(this.location.height) > 3 || this.location.zone !== 'road') this.location = track.locate(start);
    this.metres = this.location.distance - track.length;
    this.safeMetres = this.metres;
    this.safeRoute = this.location.route;
    this.#hasDrops = track.routes.some(({ edges, gaps }) => edges.length + gaps.length > 0);
  }

  /** It is below the road that it was on: on its way down, or on a road that passes underneath. */
  get fallen(): boolean {
    return this.location.height < -FALLEN_DEPTH;
  }

  /** It has gone over an edge or into a gap, and there is nothing to wait for. */
  get plunging(): boolean {
    return this.#hasDrops && this.location.height < -PLUNGE_DEPTH;
  }

  get offTrack(): boolean {
    return this.fallen || this.location.zone === 'outside';
  }

  follow({ position, grounded }: Pick<KartState, 'position' | 'grounded'>): void {
    const near = this.#track.stationAt(this.metres).distance;
    this.location = this.#track.locate(position, near, this.fallen ? this.safeRoute : this.location.route);
    if (this.fallen) {
      this.metres = this.safeMetres;
      return;
    }
    this.metres += this.#track.ahead(this.metres, this.location.distance);
    const { zone, route } = this.location;
    const standing = grounded && (zone === 'road' || zone === 'verge');
    if (standing || this.metres < this.safeMetres) [this.safeMetres, this.safeRoute] = [this.metres, route];
  }

  /** Puts it at a rescue spot. */
  restart(position: KartState['position'], distance: number): void {
    this.metres = this.safeMetres + this.#track.ahead(this.safeMetres, distance);
    this.safeMetres = this.metres;
    this.location = this.#track.locate(position, distance);
    this.safeRoute = this.location.route;
  }
}
