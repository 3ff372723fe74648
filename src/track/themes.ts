import { unit, type Vec3 } from '../base/vector.ts';

export const THEME_NAMES = [
  'meadow',
  'harbour',
  'alpine',
  'canyon',
  'funfair',
  'foundry',
  'oldtown',
  'tabletop',
  'clouds',
  'moon',
] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

/** How a track looks and sounds. Colours are sRGB, as 0xrrggbb. */
export interface Theme {
  /** Also picks the scenery and the music. */
  name: ThemeName;
  /** `clouds` is the share of the sky that they cover, and `stars` how brightly those show, from 0 to 1. */
  sky: { zenith: number; horizon: number; cloud: number; clouds: number; stars?: number };
  /** `direction` points at the sun. An intensity of 1 is a clear afternoon. */
  sun: { direction: Vec3; color: number; intensity: number };
  /** Half of a thing's colour is lost to fog at `distance` metres. */
  fog: { distance: number };
  palette: {
    road: number;
    verge: number;
    ground: number;
    rock: number;
    foliage: number;
    water: number;
    /** Stripes of kerbs and barriers, with `paint`. */
    kerb: number;
    paint: number;
    accent: number;
  };
}

export const THEMES: Record<ThemeName, Theme> = {
  meadow: {
    name: 'meadow',
    sky: { zenith: 0x2c78e0, horizon: 0xf8e6c4, cloud: 0xfff4e2, clouds: 0.4 },
    sun: { direction: unit([-0.62, 0.42, 0.62]), color: 0xffdfac, intensity: 1.12 },
    fog: { distance: 1150 },
    palette: {
      road: 0x565a68,
      verge: 0x7fb63f,
      ground: 0x62ad3c,
      rock: 0x9a917e,
      foliage: 0x3c9440,
      water: 0x3aa5d8,
      kerb: 0xdc4438,
      paint: 0xf4efe2,
      accent: 0xf5bd2e,
    },
  },
  harbour: {
    name: 'harbour',
    sky: { zenith: 0x3c6cd4, horizon: 0xffac88, cloud: 0xffd8c0, clouds: 0.36 },
    sun: { direction: unit([0.68, 0.36, 0.6]), color: 0xffd09c, intensity: 1.25 },
    fog: { distance: 1100 },
    palette: {
      road: 0x55556a,
      verge: 0xcdb48c,
      ground: 0x86ad58,
      rock: 0xa8917f,
      foliage: 0x3f9455,
      water: 0x18a8c8,
      kerb: 0x2a72c8,
      paint: 0xf5eee0,
      accent: 0xf2803a,
    },
  },
  alpine: {
    name: 'alpine',
    sky: { zenith: 0x2564cc, horizon: 0xd4e8fa, cloud: 0xfafcff, clouds: 0.3 },
    sun: { direction: unit([0.55, 0.48, 0.66]), color: 0xffe8c8, intensity: 0.95 },
    fog: { distance: 1200 },
    palette: {
      road: 0x4d566c,
      verge: 0xd5e1f0,
      ground: 0xe3ebf6,
      rock: 0x8590ac,
      foliage: 0x24705a,
      water: 0x7cc8ea,
      kerb: 0xe0503c,
      paint: 0xf2f2ee,
      accent: 0x2f9fd0,
    },
  },
  canyon: {
    name: 'canyon',
    sky: { zenith: 0x2d8cc8, horizon: 0xfbdcae, cloud: 0xfff0dc, clouds: 0.22 },
    sun: { direction: unit([-0.7, 0.52, -0.45]), color: 0xffe8c4, intensity: 1.05 },
    fog: { distance: 1150 },
    palette: {
      road: 0x5f5560,
      verge: 0xdcae6c,
      ground: 0xdb9c5a,
      rock: 0xcc7450,
      foliage: 0x4d9a52,
      water: 0x2fb5b5,
      kerb: 0x1fa09c,
      paint: 0xf7ecd8,
      accent: 0xe8552f,
    },
  },
  funfair: {
    name: 'funfair',
    sky: { zenith: 0x4450c8, horizon: 0xffa8b0, cloud: 0xffcbd0, clouds: 0.35 },
    sun: { direction: unit([0.5, 0.5, 0.7]), color: 0xffdcb8, intensity: 1.1 },
    fog: { distance: 1050 },
    palette: {
      road: 0x4c4a78,
      verge: 0x8488b0,
      ground: 0x58a468,
      rock: 0x8a76a4,
      foliage: 0x36946a,
      water: 0x4a9be0,
      kerb: 0xe0487e,
      paint: 0xf7eedd,
      accent: 0xf7c23a,
    },
  },
  foundry: {
    name: 'foundry',
    sky: { zenith: 0x0c1030, horizon: 0x6a2c38, cloud: 0x4a3048, clouds: 0.25, stars: 0.8 },
    sun: { direction: unit([-0.5, 0.6, -0.55]), color: 0xa8c0ff, intensity: 0.42 },
    fog: { distance: 800 },
    palette: {
      road: 0x555a70,
      verge: 0x6a6470,
      ground: 0x423c4c,
      rock: 0x6c6478,
      foliage: 0x5a5248,
      water: 0xf0500c,
      kerb: 0xf2b632,
      paint: 0xe8e4dc,
      accent: 0x2fb0c0,
    },
  },
  oldtown: {
    name: 'oldtown',
    sky: { zenith: 0x6a9cb4, horizon: 0xf4e0b0, cloud: 0xf0ead8, clouds: 0.7 },
    sun: { direction: unit([-0.45, 0.55, 0.7]), color: 0xffd8a0, intensity: 1 },
    fog: { distance: 700 },
    palette: {
      road: 0x6c6260,
      verge: 0xb4a48c,
      ground: 0x9a9450,
      rock: 0xb0604a,
      foliage: 0xd88428,
      water: 0x5a94a0,
      kerb: 0x2f7f58,
      paint: 0xf4ecd8,
      accent: 0xe0a828,
    },
  },
  tabletop: {
    name: 'tabletop',
    sky: { zenith: 0x8cccb4, horizon: 0xfcf0c8, cloud: 0xfff8e8, clouds: 0 },
    sun: { direction: unit([0.4, 0.75, 0.5]), color: 0xfff0d4, intensity: 1 },
    fog: { distance: 1500 },
    palette: {
      road: 0xa8784c,
      verge: 0xd0a468,
      ground: 0xe0605c,
      rock: 0xc89c64,
      foliage: 0x5cb470,
      water: 0x5ab0dc,
      kerb: 0x3c78cc,
      paint: 0xfaf4e6,
      accent: 0xf5c542,
    },
  },
  clouds: {
    name: 'clouds',
    sky: { zenith: 0x28a8d8, horizon: 0xffd0d8, cloud: 0xfff0f0, clouds: 0.3 },
    sun: { direction: unit([0.7, 0.4, -0.55]), color: 0xffe4c0, intensity: 1 },
    fog: { distance: 1000 },
    palette: {
      road: 0x6c68a8,
      verge: 0xf0dcc0,
      ground: 0xfae4ec,
      rock: 0xc8b8e0,
      foliage: 0x58b870,
      water: 0x9cc8f4,
      kerb: 0xf0a828,
      paint: 0xfaf4ea,
      accent: 0xe868a0,
    },
  },
  moon: {
    name: 'moon',
    sky: { zenith: 0x060818, horizon: 0x1c2450, cloud: 0x283060, clouds: 0, stars: 1 },
    sun: { direction: unit([0.6, 0.5, -0.6]), color: 0xf0f0ff, intensity: 0.75 },
    fog: { distance: 2400 },
    palette: {
      road: 0x585c70,
      verge: 0x9498a8,
      ground: 0xa4a6b4,
      rock: 0x84889c,
      foliage: 0x6c7088,
      water: 0x3c8ce0,
      kerb: 0x40c8a8,
      paint: 0xeceef4,
      accent: 0xf08c38,
    },
  },
};
