// Joints take part in both solvers as contacts between movable bodies do, each through a constraint record.
#include "physics/mass.wgsl"
#include "physics/solver/islands.wgsl"
#include "physics/solver/joint-rows.wgsl"
#include "physics/solver/velocities.wgsl"

fn recordOf(joint: u32) -> u32 {
  return world.contactPool + joint;
}

fn isActive(joint: u32) -> bool {
  return kindOf(constraints[recordOf(joint)].flags) == CONTACT_JOINT;
}

// A body's pose after its centre of mass has moved and turned by `step`.
fn poseOf(slot: u32, origin: vec3f, step: Motion) -> Pose {
  if (slot == NONE) {
    return Pose(-origin, IDENTITY, -origin);
  }
  let body = &bodies[slot];
  let offset = centerOffset(slot, body.flags);
  let center = body.position - origin + offset + step.velocity;
  let turn = turned(IDENTITY, step.angularVelocity, 1);
  return Pose(center - rotate(turn, offset), compose(turn, body.orientation), center);
}

fn frameAfter(joint: Joint, stepA: Motion, stepB: Motion) -> JointFrame {
  let origin = bodies[joint.a].position;
  return jointFrame(joint, poseOf(joint.a, origin, stepA), poseOf(joint.b, origin, stepB));
}

// Takes a new joint's places and directions into the frames of its bodies.
fn anchored(given: Joint) -> Joint {
  var joint = given;
  let a = poseOf(joint.a, vec3f(0), Motion());
  let b = poseOf(joint.b, vec3f(0), Motion());
  joint.anchorA = unrotate(a.orientation, joint.anchorA - a.position);
  joint.anchorB = unrotate(b.orientation, joint.anchorB - b.position);
  joint.axis = unrotate(b.orientation, joint.axis);
  joint.rest = compose(conjugate(b.orientation), a.orientation);
  joint.state = JOINT_HOLDING;
  return joint;
}

fn breakJoint(index: u32) {
  joints[index].state = JOINT_ENDED;
  brokenJoints[atomicAdd(&scratch.counts[COUNT_BROKEN], 1)] = BrokenJoint(index, joints[index].generation);
}

// The world counts as a live, still body.
fn flagsOf(slot: u32) -> u32 {
  if (slot == NONE) {
    return FLAG_ALIVE;
  }
  return bodies[slot].flags;
}

fn isStirring(slot: u32) -> bool {
  return slot != NONE && !has(bounds[slot].link, DORMANT);
}

// Before the broad phase: tells each body of its joints, and wakes a sleeper whose partner moves.
@compute @workgroup_size(WORKGROUP)
fn linkJoints(me: Invocation) {
  for (var index = me.id.x; index < world.jointCount; index += stride(me)) {
    let joint = &joints[index];
    let record = &constraints[recordOf(index)];
    let ends = vec2u(joint.a, joint.b);
    record.flags = CONTACT_NONE;
    if (joint.state == JOINT_ENDED || !isLive(flagsOf(ends.x)) || !isLive(flagsOf(ends.y))) {
      continue;
    }
    if (has(flagsOf(ends.x) | flagsOf(ends.y), FLAG_MEMBER)) {
      breakJoint(index);
      continue;
    }
    record.flags = CONTACT_JOINT;
    record.a = ends.x;
    record.b = ends.y;
    record.arms[0] = joint.anchorA;
    record.arms[1] = joint.anchorB;
    record.impulse = joint.impulse;
    var next = vec2u(0);
    for (var side = 0u; side < 2 && ends[side] != NONE; side++) {
      let slot = ends[side];
      let partner = ends[1 - side];
      let drives = isStirring(partner) && !isMovable(partner, bodies[partner].flags);
      mark(slot, MARK_JOINTED | select(0, MARK_DRIVEN, drives));
      if (isMovable(slot, bodies[slot].flags)) {
        next[side] = chainPair(recordOf(index), side, slot);
      }
      if (has(bodies[slot].flags, FLAG_ASLEEP) && isStirring(partner)) {
        wakeIslandOf(slot);
      }
    }
    record.next = next;
  }
}

// Only a busy body has a part in the solver. Any other stands still, as the world does.
fn solverSlot(slot: u32) -> u32 {
  return select(NONE, slot, slot != NONE && has(marksOf(slot), MARK_BUSY));
}

// What one step at its last velocity does to a body.
fn coasting(slot: u32) -> Motion {
  if (slot == NONE) {
    return Motion();
  }
  return Motion(bodies[slot].velocity * DT, bodies[slot].angularVelocity * DT);
}

// Anchors move along arcs. Holding their speeds together would let them drift apart and lose energy, so the solver is
// told what the arcs add, as in SHAKE. A body that turns a good part of a radian in a step has no arc worth trusting.
fn curvatureOf(joint: Joint, frame: JointFrame) -> vec3f {
  let a = coasting(joint.a);
  let b = coasting(joint.b);
  let later = frameAfter(joint, a, b);
  let straight = relativeMotion(a, frame.armA, b, frame.armB).velocity;
  let trust = saturate(2 - 2 * max(length(a.angularVelocity), length(b.angularVelocity)));
  let bend = later.offset * later.axes - (frame.offset + straight) * frame.axes;
  let stretch = min(later.position - frame.position - dot(straight, frame.axes[0]), frame.position / 8);
  return select(bend, vec3f(stretch, 0, 0), joint.kind == JOINT_DISTANCE) * (trust / DT);
}

@compute @workgroup_size(WORKGROUP)
fn prepareJoints(me: Invocation) {
  for (var index = me.id.x; index < world.jointCount; index += stride(me)) {
    if (!isActive(index)) {
      continue;
    }
    var joint = joints[index];
    if (joint.state == JOINT_NEW) {
      joint = anchored(joint);
    }
    let record = &constraints[recordOf(index)];
    let slots = vec2u(solverSlot(joint.a), solverSlot(joint.b));
    let inverseMasses = vec2f(massOf(slots.x, 1).inverse, massOf(slots.y, 1).inverse);
    if (all(inverseMasses == vec2f(0))) {
      record.flags = CONTACT_NONE;
    } else {
      let frame = frameAfter(joint, Motion(), Motion());
      joint.position = frame.position;
      joint.curvature = curvatureOf(joint, frame);
      if (joint.kind == JOINT_DISTANCE) {
        joint.impulse = frame.axes[0] * dot(joint.impulse, frame.axes[0]);
      }
      record.shapes = slots;
      record.arms[0] = frame.armA;
      record.arms[1] = frame.armB;
      record.normal = frame.axes[0];
      record.grip = frame.axes[1];
      claimMass(recordOf(index), slots, inverseMasses);
      handOver(recordOf(index), Wrench(joint.impulse, joint.couple));
      for (var side = 0u; side < 2; side++) {
        if (inverseMasses[side] > 0) {
          engageSide(recordOf(index), side, slots[side], true);
        }
      }
    }
    joints[index] = joint;
  }
}

fn splitMass(index: u32, side: u32) -> Mass {
  let slots = constraints[index].shapes;
  return massOf(slots[side], partsOf(index, slots)[side]);
}

// A limit may be reached within the step, but not passed. Two that are equal lock the row.
fn axialSpeeds(joint: Joint) -> Axial {
  let room = select((joint.limits - joint.position) / DT, vec2f(0), joint.limits.x == joint.limits.y);
  return Axial(joint.motorSpeed, joint.motorMax * DT, min(room.x, 0), max(room.y, 0));
}

@compute @workgroup_size(WORKGROUP)
fn solveJoints(me: Invocation) {
  for (var index = me.id.x; index < world.jointCount; index += stride(me)) {
    if (!isActive(index)) {
      continue;
    }
    let joint = joints[index];
    let at = recordOf(index);
    let record = &constraints[at];
    let axes = mat3x3f(record.normal, record.grip, cross(record.normal, record.grip));
    let frame = JointFrame(axes, record.arms[0], record.arms[1], vec3f(0), vec3f(0), joint.position);
    var rates = relativeMotion(motionOf(record.shapes.x), frame.armA, motionOf(record.shapes.y), frame.armB);
    rates.velocity += axes * joint.curvature;
    var solved = solveRows(joint.kind, frame, splitMass(at, 0), splitMass(at, 1), rates, Wrench(record.impulse, record.couple), axialSpeeds(joint));
    // A joint holds with little more than the force that breaks it, so what breaks it keeps the rest of its momentum.
    solved = added(Wrench(), solved, min(1, BREAK_RESERVE * joint.breakForce * DT / max(length(solved.impulse), 1e-9)));
    joints[index].impulse = solved.impulse;
    joints[index].couple = solved.couple;
    handOver(at, added(solved, added(solved, Wrench(joint.impulse, joint.couple), -1), momentum()));
  }
}

// After the velocity solver: breaks a joint or joins its bodies into an island, and clears its record for the next.
@compute @workgroup_size(WORKGROUP)
fn finishJoints(me: Invocation) {
  for (var index = me.id.x; index < world.jointCount; index += stride(me)) {
    if (!isActive(index)) {
      continue;
    }
    let joint = &joints[index];
    let record = &constraints[recordOf(index)];
    let movable = vec2(record.weights & 0xffff, record.weights >> 16) != vec2u(0);
    handOver(recordOf(index), Wrench());
    if (all(movable)) {
      unite(joint.a, joint.b);
    }
    let breaks = length(joint.impulse) > joint.breakForce * DT;
    if (breaks) {
      breakJoint(index);
      record.flags = CONTACT_NONE;
    }
    // A motor keeps its bodies awake, however slowly it turns them.
    if (breaks | (joint.motorSpeed * joint.motorMax != 0)) {
      mark(select(joint.b, joint.a, movable.x), MARK_DRIVEN);
    }
  }
}

// What the step will do to a body, as the solvers have it so far.
fn stepOf(slot: u32) -> Motion {
  if (slot == NONE) {
    return Motion();
  }
  let body = &solverBodies[slot];
  return Motion(body.velocity * DT + body.shift + body.push, body.angularVelocity * DT + body.twist + body.pushTwist);
}

@compute @workgroup_size(WORKGROUP)
fn pushJoints(me: Invocation) {
  for (var index = me.id.x; index < world.jointCount; index += stride(me)) {
    if (!isActive(index)) {
      continue;
    }
    let joint = joints[index];
    let at = recordOf(index);
    let record = &constraints[at];
    var frame = frameAfter(joint, stepOf(record.shapes.x), stepOf(record.shapes.y));
    // The axial row's error is measured from where it is, so that only its limits move it.
    let axis = frame.axes[0];
    let offset = select(frame.offset, flatten(frame.offset, axis), isLinear(joint.kind));
    let errors = Motion(limited(offset, MAX_PUSH), limited(frame.turn, MAX_PUSH_TWIST));
    let room = joint.limits - frame.position;
    let axial = Axial(0, 0, min(room.x, MAX_PUSH), max(room.y, -MAX_PUSH));
    // `pushBodies` applies the sum of all iterations at the last one's arms.
    record.arms[0] = frame.armA;
    record.arms[1] = frame.armB;
    let change = solveRows(joint.kind, frame, splitMass(at, 0), splitMass(at, 1), errors, Wrench(), axial);
    handOver(at, added(Wrench(record.impulse, record.couple), change, 1));
  }
}
