// Tells the launcher which WebGPU adapter this browser has. The launcher keeps the browser, or tries other flags.
const TIMEOUT_MS = 15_000;
const FULL_SCREEN_MS = 500;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const request = navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' }).catch(() => null);
const info = (await Promise.race([request, pause(TIMEOUT_MS)]))?.info;

const name = info ? [info.vendor, info.architecture, info.description].filter(Boolean).join(' ') : '';
const software = info?.isFallbackAdapter || /swiftshader|llvmpipe|lavapipe|basic render/i.test(name);
const kind = info ? (software ? 'software' : 'hardware') : 'none';

// Under X with no window manager, nothing makes the window full screen, and the launcher must give it a size.
const fallsShort = () =>
  location.search === '?fill' && (innerWidth < screen.width - 1 || innerHeight < screen.height - 1);
if (fallsShort()) await pause(FULL_SCREEN_MS);
const size = fallsShort() ? `/${screen.width},${screen.height}` : '';

const answer = await fetch(`/api/adapter/${kind}${size}`, { method: 'POST', body: name });
// The fragment holds the game's options, if it has any.
if ((await answer.text()) === 'play') location.replace(`/${location.hash.slice(1)}`);
