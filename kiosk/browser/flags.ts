import type { Host } from '../host.ts';

/** A way to ask the browser for WebGPU. */
export type Graphics = 'default' | 'vulkan' | 'software';

const GRAPHICS_FLAGS: Record<Graphics, readonly string[]> = {
  default: [],
  // On Linux, Chromium turns WebGPU on by itself for only some makes of GPU.
  vulkan: [
    '--enable-unsafe-webgpu',
    '--ozone-platform=x11',
    '--use-angle=vulkan',
    '--enable-features=Vulkan,VulkanFromANGLE',
  ],
  // Without the Vulkan flags, the device is lost as soon as it draws to a canvas.
  software: [
    '--enable-unsafe-webgpu',
    '--use-webgpu-adapter=swiftshader',
    '--enable-features=Vulkan',
    '--use-vulkan=swiftshader',
    '--use-angle=swiftshader',
  ],
};

const NO_DIALOGS = [
  '--no-first-run',
  '--no-default-browser-check',
  '--noerrdialogs',
  '--hide-crash-restore-bubble',
  '--disable-hang-monitor',
  '--password-store=basic',
  '--use-mock-keychain',
  '--disable-features=Translate,MediaRouter,OverscrollHistoryNavigation',
];

const NO_NETWORK = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-breakpad',
  '--no-proxy-server',
  // Whatever still calls home finds no address.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

const FOR_THE_GAME = [
  '--autoplay-policy=no-user-gesture-required',
  '--disable-pinch',
  // A minimised window sends its heartbeat from a timer.
  '--disable-background-timer-throttling',
  // By default a few GPU resets turn WebGPU off until the browser restarts.
  '--disable-domain-blocking-for-3d-apis',
  '--disable-gpu-process-crash-limit',
];

export interface BrowserWindow {
  readonly url: string;
  readonly profile: string;
  readonly graphics: Graphics;
  readonly style: 'kiosk' | 'windowed' | 'headless';
  /** `WIDTH,HEIGHT` of a window, or of the screen for a kiosk that no window manager makes full screen. */
  readonly size?: string;
  /** The ALSA device to play on, where there is no sound server. */
  readonly soundOutput?: string;
}

export function browserFlags(
  { url, profile, graphics, style, size, soundOutput }: BrowserWindow,
  host: Host,
): string[] {
  const window = {
    kiosk: [...(size ? ['--window-position=0,0', `--window-size=${size}`] : []), '--kiosk', url],
    // A window that is no kiosk would open with a warning about our flags, unless it has a test type.
    windowed: ['--test-type', `--window-size=${size ?? '1280,720'}`, `--app=${url}`],
    headless: ['--headless', url],
  };
  return [
    `--user-data-dir=${profile}`,
    // Chromium refuses to start as root with its sandbox on.
    ...(host.isRoot ? ['--no-sandbox'] : []),
    ...NO_DIALOGS,
    ...NO_NETWORK,
    ...FOR_THE_GAME,
    ...GRAPHICS_FLAGS[graphics],
    ...(soundOutput ? [`--alsa-output-device=${soundOutput}`] : []),
    ...window[style],
  ];
}

/** The ways to try, best first. The last is always the software adapter. */
export function graphicsToTry(host: Host): Graphics[] {
  if (host.platform !== 'linux') return ['default', 'software'];
  const hasGpu = host.list('/dev').some((name) => ['dri', 'nvidiactl', 'dxg'].includes(name));
  return hasGpu ? ['default', 'vulkan', 'software'] : ['software'];
}
