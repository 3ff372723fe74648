// What the operator menu shows, as plain data. All of it is text: none may be taken as markup.

export interface RowView {
  label: string;
  value?: string;
  /** `choice` moves with left and right, `page` opens, `action` runs, and `text` is only read. */
  role: 'choice' | 'page' | 'action' | 'text';
  /** 0 to 1, drawn as a bar beside the value. */
  level?: number;
  warn?: boolean;
  /** The label is a sentence, set small and on two lines. */
  prose?: boolean;
}

export interface StepView {
  label: string;
  value: string;
  state: 'done' | 'now' | 'later';
}

export interface DeviceView {
  name: string;
  note: string;
  /** The controller that it is, for its colour; null for a device that is no player. */
  seat: number | null;
  /** What the game makes of it. */
  controls: { label: string; level: number }[];
  /** What it sends. */
  buttons: number[];
  axes: number[];
}

export const PATTERNS = ['grid', 'bars', 'greys', 'motion', 'red', 'green', 'blue', 'white', 'black'] as const;
export type Pattern = (typeof PATTERNS)[number];

export type PageBody =
  | { kind: 'list'; rows: RowView[]; selected: number; help: string; question?: string }
  /** `digits` holds a dot for each digit that is hidden. */
  | { kind: 'pin'; digits: string[]; at: number; group?: number }
  /** `timeLeft` runs from 1 to 0. */
  | { kind: 'prompt'; headline: string; detail: string; steps: StepView[]; timeLeft: number }
  | { kind: 'inputs'; devices: DeviceView[]; summary: string[]; leaving: number }
  | { kind: 'pattern'; pattern: Pattern };

export interface PageView {
  title: string;
  body: PageBody;
  /** What each control does here, by its name. */
  hints: Record<string, string>;
}

export interface OperatorView extends PageView {
  /** The outcome of the last thing done. */
  notice: { text: string; failed: boolean } | null;
}
