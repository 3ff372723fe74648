// The including file declares `views`, an array of View.

fn sees(frustum: u32, center: vec3f, radius: f32) -> bool {
  let point = vec4f(center, 1);
  let planes = &views[frustum].planes;
  let sides = vec4f(dot(planes[0], point), dot(planes[1], point), dot(planes[2], point), dot(planes[3], point));
  return all(sides > vec4f(-radius));
}

// Where the arguments of a frustum's indirect draw of a bin begin, in words.
fn drawAt(frustum: u32, bin: u32) -> u32 {
  return (frustum * BIN_COUNT + bin) * DRAW_WORDS;
}
