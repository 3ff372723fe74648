// Tells the launcher which WebGPU adapter this browser has. The launcher keeps the browser, or tries other flags.
const TIMEOUT_MS = 15_000;

const hung = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS));
const request = navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' }).catch(() => null);
const info = (await Promise.race([request, hung]))?.info;

const name = info ? [info.vendor, info.architecture, info.description].filter(Boolean).join(' ') : '';
const software = info?.isFallbackAdapter || /swiftshader|llvmpipe|lavapipe|basic render/i.test(name);
const kind = info ? (software ? 'software' : 'hardware') : 'none';

const answer = await fetch(`/api/adapter/${kind}`, { method: 'POST', body: name });
if ((await answer.text()) === 'play') location.replace('/');
