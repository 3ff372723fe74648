/** Every message travels as bytes of this one Colyseus type. */
export const MESSAGE_TYPE = 0;

/** The WebSocket close code whose reason is a cause that can be shown. */
export const CLOSE_WITH_CAUSE = 4100;
