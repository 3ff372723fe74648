import type { Report } from '../../karts/report.ts';
import type { World } from '../../karts/world.ts';
import { wrap } from '../../track/loop.ts';
import type { Circuit } from '../../track/track.ts';
import type { Field } from '../field.ts';
import { LootMap } from './loot-map.ts';

/** Metres along the road and across it, and how many cells lie to each side of its middle. */
const CELL = { length: 8, width: 2.5, columns: 8 };
const ROW = 2 * CELL.columns + 1;

/** Loose objects that lie together, so many `metres` ahead and `offset` to the right of the middle of the road. */
export interface RoadHeap {
  metres: number;
  offset: number;
  count: number;
}

/** Where a circuit's loose objects were last seen, in road coordinates. */
export class RoadLoot {
  /** What is off the road has no cell. */
  readonly map: LootMap;
  readonly #rows: number;
  readonly #rowLength: number;

  constructor(world: World, field: Field, track: Circuit) {
    this.#rows = Math.round(track.length / CELL.length);
    this.#rowLength = track.length / this.#rows;
    this.map = new LootMap(world, field, (point) => {
      const { distance, route, offset, zone } = track.locate(point);
      const column = Math.round(offset / CELL.width);
      if (zone !== 'road' || Math.abs(column) > CELL.columns) return null;
      return this.#cell(Math.floor(distance / this.#rowLength), column, route);
    });
  }

  update(report: Report): void {
    this.map.update(report);
  }

  /** What lies on the road within `range` metres after `distance`. Route 1 has only what is on branches. */
  ahead(distance: number, range: number, route = 0): RoadHeap[] {
    const found: RoadHeap[] = [];
    for (let row = Math.ceil(distance / this.#rowLength); row * this.#rowLength < distance + range; row++) {
      for (let column = -CELL.columns; column <= CELL.columns; column++) {
        const count = this.map.heaps.get(this.#cell(row, column, route))?.count;
        if (count) found.push({ metres: (row + 0.5) * this.#rowLength - distance, offset: column * CELL.width, count });
      }
    }
    return found;
  }

  #cell(row: number, column: number, route: number): number {
    return (route * this.#rows + wrap(row, this.#rows)) * ROW + column;
  }
}
