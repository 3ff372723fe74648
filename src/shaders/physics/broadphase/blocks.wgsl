// Most searches of the grid would find nothing: a sleeper's for anything awake, and a small body's for a large one. So
// bodies that are awake note their level in the blocks of ground that they stand over, and a body searches only the
// levels that it finds noted under itself. This changes a step's cost, and never its result.
#include "physics/broadphase/grid.wgsl"

// Metres. Smaller blocks spare more searches, and take longer to note.
const BLOCK = 2.0;
// Bounds that reach more blocks than this count as being everywhere.
const MOST_BLOCKS = 256;
// The levels that hold most bodies. Those that are awake search them anyway, so they are noted for sleepers alone.
const COMMON_LEVELS = 3u;

struct Blocks {
  key: u32,
  span: vec2u,
  everywhere: bool,
}

fn blocksOf(mine: Bounds) -> Blocks {
  let half = sizesOf(mine).xyz;
  let first = cellOf(mine.center - half, 1.0 / BLOCK);
  let span = vec2u(clamp(cellOf(mine.center + half, 1.0 / BLOCK) - first + 1, vec3i(1), vec3i(1024)).xz);
  let everywhere = span.x * span.y > MOST_BLOCKS;
  return Blocks(keyOf(first * vec3i(1, 0, 1), 0), select(span, vec2u(0), everywhere), everywhere);
}

fn blockPlace(blocks: Blocks, x: u32, z: u32) -> u32 {
  return world.cellMask + 1 + cellPlace(blocks.key + x + z * KEY_STEPS.z);
}

// Reading first spares a crowd most of its atomic writes.
fn noteLevels(counter: u32, levels: u32) {
  if ((counted(counter) & levels) != levels) {
    atomicOr(&scratch.counts[counter], levels);
  }
}

// While the grid is being filled.
fn noteBlocks(mine: Bounds, level: u32) {
  let blocks = blocksOf(mine);
  if (blocks.everywhere) {
    noteLevels(COUNT_LEVELS_EVERYWHERE, 1u << level);
  }
  for (var z = 0u; z < blocks.span.y; z++) {
    for (var x = 0u; x < blocks.span.x; x++) {
      atomicOr(&openGrid.cells[blockPlace(blocks, x, z)], 1u << level);
    }
  }
}

// Those of `levels` that may have a body awake near these bounds.
fn levelsNear(mine: Bounds, levels: u32, everywhere: u32) -> u32 {
  let blocks = blocksOf(mine);
  var near = select(everywhere, levels, blocks.everywhere);
  for (var z = 0u; z < blocks.span.y; z++) {
    for (var x = 0u; x < blocks.span.x; x++) {
      near |= grid.cells[blockPlace(blocks, x, z)];
    }
  }
  return near & levels;
}
