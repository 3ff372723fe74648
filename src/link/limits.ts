/** Raise it with any change to a message. Machines that differ in it are refused at the door. */
export const PROTOCOL = 1;

export const MAX_MACHINES = 8;

/** The largest message, which is the results of 64 karts. */
export const MAX_MESSAGE_BYTES = 32 * 2 ** 10;

/** A line that is silent for this long is given up at both ends. TCP takes 6 s to get over a cut of 5. */
export const SILENCE_SECONDS = 8;

/** Metres from the origin, on each axis, within which a message may place anything. */
export const MAX_METRES = 20_000;

/** A machine in a room is known by a letter, and its players by that and their seat: A1 to H4. */
export const machineLetter = (machine: number): string => String.fromCharCode(65 + machine);
