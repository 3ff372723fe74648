// What the editor and the frame of a test drive agree on.

/** The track's name during a drive, which no built-in one has. Its text is in `sessionStorage` under this key. */
export const TEST_DRIVE = 'test-drive';

/** The frame sends this to its parent when the driver has had enough. */
export const DRIVE_OVER = 'drive-over';

export const endsDrive = ({ key, repeat }: KeyboardEvent): boolean => !repeat && /^(t|escape)$/i.test(key);
