// What every draw is given.
#include "render/types.wgsl"
#include "render/maths.wgsl"

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var<uniform> view: View;

// Always true. With several samples a pixel, lavapipe shades even the fragments that failed the depth test, unless the
// shading stands in a branch. A GPU pays one comparison.
fn isShaded() -> bool {
  return scene.viewCount > 0;
}
