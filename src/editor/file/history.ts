/** The oldest steps are forgotten past this many. */
const MAX_STEPS = 1000;

/** Undo and redo, over whole texts. */
export class TextHistory {
  readonly #past: string[] = [];
  #future: string[] = [];
  #text: string;
  #gesture: string | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  get text(): string {
    return this.#text;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row that name the same `gesture`, such as the moves of one drag, are one step. */
  record(text: string, gesture?: string): void {
    if (text === this.#text) return;
    if (gesture === undefined || gesture !== this.#gesture) this.#past.push(this.#text);
    if (this.#past.length > MAX_STEPS) this.#past.shift();
    [this.#text, this.#gesture, this.#future] = [text, gesture, []];
  }

  endGesture(): void {
    this.#gesture = undefined;
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #travel(from: string[], to: string[]): void {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.#text);
    this.#text = text;
    this.endGesture();
  }
}
