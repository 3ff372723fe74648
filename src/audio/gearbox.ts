/** Metres a second at which each gear begins. The last entry is where the top gear's revs would peak. */
const GEARS = [0, 7, 14, 20.5, 29];
/** A kart shifts down only this far below a gear's start, so that it does not hunt. */
const SLACK = 1.5;
/** Hertz at a standstill, for each metre a second, and over the range of one gear. */
const PITCH = { idle: 46, bySpeed: 3.8, byRevs: 40 };

/** Fakes gear changes: the pitch climbs with speed, and drops a little at each shift. */
export class Gearbox {
  gear = 0;

  /** The engine's pitch in hertz. */
  pitch(speed: number): number {
    const pace = Math.abs(speed);
    while (this.gear < GEARS.length - 2 && pace >= GEARS[this.gear + 1]) this.gear++;
    while (this.gear > 0 && pace < GEARS[this.gear] - SLACK) this.gear--;
    const revs = (pace - GEARS[this.gear]) / (GEARS[this.gear + 1] - GEARS[this.gear]);
    return PITCH.idle + PITCH.bySpeed * pace + PITCH.byRevs * Math.min(revs, 1.5);
  }
}
