// What the world's passes tell the later ones, beside colour.

// A picture's alpha is 1 for scenery, which blurs with speed. It is SHARP for karts and bodies, which must be read at
// any speed, and falls from there to 0 with the glow of anything that glows.
const SHARP = 0.75;

// Nearness is this many metres over a pixel's depth.
const NEAREST_BLURRED = 3.0;

fn alphaOf(glow: f32, sharp: bool) -> f32 {
  return select(1, SHARP * (1 - glow), sharp || glow > 0);
}

fn glowOf(alpha: f32) -> f32 {
  return saturate(1 - alpha / SHARP);
}

fn blurOf(alpha: f32) -> f32 {
  return saturate((alpha - SHARP) / (1 - SHARP));
}
