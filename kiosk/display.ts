import type { Host } from './host.ts';

const DRM = '/sys/class/drm';

/** Whether a window can be opened. */
export const hasDisplay = ({ platform, env }: Host): boolean =>
  platform === 'darwin' || platform === 'win32' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);

/** Whether Linux knows of video outputs and sees a screen on none of them, as when an HDMI screen is switched off. */
export function screenIsOff(host: Host): boolean {
  const outputs = host.list(DRM).filter((name) => !name.includes('Writeback'));
  const states = outputs.flatMap((name) => host.read(`${DRM}/${name}/status`)?.trim() ?? []);
  return states.length > 0 && states.every((state) => state === 'disconnected');
}
