// What every draw is given.
#include "render/types.wgsl"
#include "render/maths.wgsl"

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var<uniform> view: View;
