import { InputError } from '../base/errors.ts';
import type { Path } from '../base/user-file/place.ts';
import { valueAt } from '../base/user-file/shape.ts';
import type { Keeper } from './file/keeper.ts';
import { blueprintOf, type TrackBlueprint } from './model/blueprint.ts';
import { type Grip, samePath } from './model/grips.ts';
import type { Revision } from './model/points.ts';
import type { Tool } from './model/tools.ts';

/** The editor's state. The file's text is the only model: every change is a new text, and all else follows from it. */
export class Editor {
  /** What a press on the map adds. With none, it selects. */
  tool: Tool | null = null;
  /** A word on what was last done, or on why it was not. */
  remark = '';
  /** A drag or a slider is under way, and more changes will follow at once. */
  changing = false;
  showsText: boolean;
  driving = false;
  #selection: Pick<Grip, 'entry' | 'place'> | undefined;
  #blueprint: TrackBlueprint | undefined;

  /** `changed` is called whenever there is something new to show. */
  constructor(
    readonly keeper: Keeper,
    private readonly changed: () => void,
  ) {
    this.showsText = !this.blueprint.document;
    if (keeper.copy.unsavedEdits) this.remark = 'Your unsaved edits from last time are back. Undo drops them';
  }

  get blueprint(): TrackBlueprint {
    const { copy, assignment } = this.keeper;
    if (this.#blueprint?.text !== copy.text) this.#blueprint = blueprintOf(copy.text, assignment.taken);
    return this.#blueprint;
  }

  /** The selected entry, while the file has it. With none, the inspector shows the track itself. */
  get selection(): Path | undefined {
    const entry = this.#selection?.entry;
    return entry && valueAt(this.blueprint.document, entry) !== undefined ? entry : undefined;
  }

  /** The selection's grip that was last touched, or else its last. */
  get grip(): Grip | undefined {
    const grips = this.blueprint.grips.filter(({ entry }) => samePath(entry, this.selection));
    return grips.find(({ place }) => samePath(place, this.#selection?.place)) ?? grips.at(-1);
  }

  set(state: Partial<Pick<Editor, 'tool' | 'remark' | 'showsText' | 'driving'>>): void {
    Object.assign(this, state);
    this.changed();
  }

  select(entry?: Path, place?: Path): void {
    this.#selection = entry && { entry, place };
    this.endGesture();
  }

  /**
   * Makes one change, and returns whether it could. Changes in a row that name the same `gesture` are one step of undo.
   * A revision also says what to select.
   */
  edit(change: (blueprint: TrackBlueprint) => string | Revision, gesture?: string): boolean {
    try {
      const result = change(this.blueprint);
      if (typeof result !== 'string') this.#selection = result.entry && { entry: result.entry };
      this.keeper.copy.history.record(typeof result === 'string' ? result : result.text, gesture);
      this.changing = gesture !== undefined;
      this.set({ remark: '' });
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.set({ remark: error.message });
      return false;
    }
  }

  endGesture(): void {
    this.keeper.copy.history.endGesture();
    this.changing = false;
    this.changed();
  }

  travel(way: 'undo' | 'redo'): void {
    this.keeper.copy.history[way]();
    this.changing = false;
    this.set({ remark: '' });
  }

  async save(): Promise<void> {
    const { keeper } = this;
    this.endGesture();
    await keeper.save();
    const { menuFolder } = keeper.assignment;
    let remark = menuFolder
      ? `To have it in the game's menu, copy it to ${menuFolder}`
      : "It is in the game's menu from the next start";
    if (this.blueprint.refusals.length > 0) remark = 'The game leaves it out until its refusals are mended';
    this.set({ remark: keeper.copy.saved && !keeper.problem ? `Saved. ${remark}` : '' });
  }

  toggleDrive(): void {
    const refused = !this.driving && this.blueprint.refusals.length > 0;
    this.set(refused ? { remark: 'Mend the refusals before a test drive' } : { driving: !this.driving, remark: '' });
  }
}
