#include "physics/kart.wgsl"

// The radius of a pile, were its members packed about the kart. It may reach much farther, in thin, level arms.
fn pileBulk(kart: Kart) -> f32 {
  return min(kart.pileRadius, 1.2 * kart.scale + 0.27 * sqrt(f32(kart.pileCount)));
}
