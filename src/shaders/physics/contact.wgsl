// A contact in registers: making one from points, starting it from what the last step found, and storing it.
#include "physics/state.wgsl"

struct Manifold {
  normal: vec3f,
  armA: vec3f,
  armB: vec3f,
  friction: f32,
  // Whether it has four points. With one, `gaps` repeats its gap and the rest is zero.
  many: bool,
  // The points' offsets from the middle, along the two `tangents`.
  us: vec4f,
  vs: vec4f,
  gaps: vec4f,
  loads: vec4f,
  impulse: vec3f,
  couple: vec3f,
  push: f32,
}

// A rigid body as the solver sees it. All zeros is the track.
struct Motion {
  velocity: vec3f,
  angularVelocity: vec3f,
  inverseMass: f32,
  inverseInertia: mat3x3f,
  push: vec3f,
}

// A contact's flags hold its CONTACT_ kind, these bits, its approach speed from bit 6, and its time from bit 16.
const MANY = 8u;
const BRACED_A = 16u;
const BRACED_B = 32u;

fn kindOf(flags: u32) -> u32 {
  return flags & 7;
}

fn approachSteps(flags: u32) -> u32 {
  return (flags >> 6) & 1023;
}

fn approachOf(flags: u32) -> f32 {
  return f32(approachSteps(flags)) / APPROACH_POINT;
}

fn impactTime(flags: u32) -> f32 {
  return f32(flags >> 16) / 65535;
}

// An impact's claim on a mass grows with its speed, so that a graze takes no mass away from a hard hit.
fn impactWeights(weights: vec2u, flags: u32) -> vec2u {
  return weights * approachSteps(flags);
}

// The parts of a contact's impulse that a and b take in the solve.
fn takenBy(flags: u32) -> vec2f {
  return select(vec2f(1), vec2f(BRACE_SHARE), vec2(has(flags, BRACED_A), has(flags, BRACED_B)));
}

fn weightsOf(index: u32) -> vec2u {
  let both = contacts[index].weights;
  return vec2u(both & 0xffff, both >> 16);
}

// Two unit vectors whose cross product is the normal.
fn tangents(normal: vec3f) -> mat2x3f {
  let u = normalize(cross(normal, select(UP, AHEAD, abs(normal.y) > 0.6)));
  return mat2x3f(u, cross(normal, u));
}

// `centerA` and `centerB` are the centres of mass at the moment for which the point was found.
fn pointContact(normal: vec3f, friction: f32, point: vec3f, gap: f32, centerA: vec3f, centerB: vec3f) -> Manifold {
  var contact = Manifold();
  contact.normal = normal;
  contact.armA = point - centerA;
  contact.armB = point - centerB;
  contact.friction = friction;
  contact.gaps = vec4f(gap);
  return contact;
}

fn spreadContact(normal: vec3f, friction: f32, points: mat4x4f, centerA: vec3f, centerB: vec3f) -> Manifold {
  let middle = (points * vec4f(0.25)).xyz;
  let gaps = transpose(points)[3];
  let spots = mat4x3f(points[0].xyz - middle, points[1].xyz - middle, points[2].xyz - middle, points[3].xyz - middle);
  let sizes = vec4f(lengthSq(spots[0]), lengthSq(spots[1]), lengthSq(spots[2]), lengthSq(spots[3]));
  var contact = pointContact(normal, friction, middle, least(gaps), centerA, centerB);
  if (any(sizes >= vec4f(1e-6))) {
    let plane = tangents(normal);
    contact.many = true;
    contact.us = plane[0] * spots;
    contact.vs = plane[1] * spots;
    contact.gaps = gaps;
  }
  return contact;
}

// The velocity of b relative to a, at the middle of the contact.
fn relativeVelocity(contact: Manifold, a: Motion, b: Motion) -> vec3f {
  return b.velocity + cross(b.angularVelocity, contact.armB) - a.velocity - cross(a.angularVelocity, contact.armA);
}

// How fast the gap opens at each point.
fn openingSpeeds(contact: Manifold, a: Motion, b: Motion) -> vec4f {
  var speeds = vec4f(dot(relativeVelocity(contact, a, b), contact.normal));
  if (contact.many) {
    let tilt = cross(contact.normal, b.angularVelocity - a.angularVelocity) * tangents(contact.normal);
    speeds += tilt.x * contact.us + tilt.y * contact.vs;
  }
  return speeds;
}

// Its flags, from the speeds before gravity: an impact if some point arrives in this step fast enough to bounce.
fn classify(contact: Manifold, a: Motion, b: Motion) -> u32 {
  let approaches = -openingSpeeds(contact, a, b);
  let times = max(contact.gaps, vec4f(0)) / (max(approaches, vec4f(BOUNCE_SPEED)) * DT);
  let time = least(select(vec4f(2), times, approaches >= vec4f(BOUNCE_SPEED)));
  let fastest = max(0, -least(-approaches));
  let kind = select(select(u32(CONTACT_CLOSING), CONTACT_LASTING, fastest < LASTING_SPEED), CONTACT_IMPACT, time <= 1);
  let steps = u32(min(ceil(fastest * APPROACH_POINT), 1023));
  return kind | select(0, MANY, contact.many) | (steps << 6) | (u32(saturate(time) * 65535 + 0.5) << 16);
}

// The couple of normal impulses at the points.
fn coupleOf(contact: Manifold, loads: vec4f) -> vec3f {
  return tangents(contact.normal) * vec2f(dot(contact.vs, loads), -dot(contact.us, loads));
}

// Starts a contact with last step's impulse and couple. The normal part is shared among the new points by least
// squares, so that its centre of pressure stays where it was and points need no identity from step to step.
fn warmStart(contact: ptr<function, Manifold>, impulse: vec3f, couple: vec3f) {
  let normal = contact.normal;
  let load = max(dot(impulse, normal), 0);
  contact.impulse = flatten(impulse, normal) + normal * load;
  if (!contact.many) {
    return;
  }
  // Solve S x = moment in the contact plane, where S = Σ spot spotᵀ, eased so that points in a line do no harm.
  let moment = cross(normal, couple) * tangents(normal);
  let mixed = dot(contact.us, contact.vs);
  let squares = vec2f(dot(contact.us, contact.us), dot(contact.vs, contact.vs));
  let eased = squares + 1e-3 * (squares.x + squares.y);
  let slope = (moment * eased.yx - moment.yx * mixed) / max(eased.x * eased.y - mixed * mixed, 1e-20);
  let shares = max(load / 4 + contact.us * slope.x + contact.vs * slope.y, vec4f(0));
  contact.loads = shares * (load / max(total(shares), 1e-20));
  contact.couple = coupleOf(*contact, contact.loads) + normal * dot(couple, normal);
}

fn vectorOf(parts: array<f32, 3>) -> vec3f {
  return vec3f(parts[0], parts[1], parts[2]);
}

// A link to the memory with this partner whose normal is nearest, if it is near at all. The chain's order differs
// from run to run, so a tie goes to the larger impulse.
fn recall(slot: u32, partner: u32, normal: vec3f) -> u32 {
  var found = 0u;
  var best = vec2f(0.9, FAR);
  for (var link = ledgers[slot].oldMemories; link != 0; link = history[link - 1].next) {
    if (history[link - 1].partner == partner) {
      let likeness = dot(normalize(unpack4x8snorm(history[link - 1].normal).xyz), normal);
      let score = vec2f(likeness, dot(vectorOf(history[link - 1].impulse), normal));
      let better = (score.x > best.x) | ((score.x == best.x) & (score.y > best.y));
      found = select(found, link, better);
      best = select(best, score, better);
    }
  }
  return found;
}

// Only under gravity can a load last. Without it, replaying one could only add energy.
fn remembers() -> bool {
  return any(world.gravity != vec3f(0));
}

// `side` is -1 where the memory's owner is now b.
fn resume(contact: ptr<function, Manifold>, link: u32, side: f32) {
  let impulse = vectorOf(history[link - 1].impulse);
  var couple = vec3f(0);
  if (contact.many) {
    couple = vectorOf(history[link - 1].torque) - cross(select(contact.armB, contact.armA, side > 0), impulse);
  }
  warmStart(contact, impulse * side, couple * side);
}

fn loadContact(index: u32, flags: u32) -> Manifold {
  let record = &contacts[index];
  var contact = pointContact(record.normal, record.friction, vec3f(0), record.gaps.x, -record.armA, -record.armB);
  contact.impulse = record.impulse;
  contact.push = record.push;
  contact.loads.x = dot(contact.impulse, contact.normal);
  if (has(flags, MANY)) {
    let spots = record.spots;
    let places = transpose(mat4x2f(unpack2x16float(spots.x), unpack2x16float(spots.y), unpack2x16float(spots.z), unpack2x16float(spots.w)));
    contact.many = true;
    contact.us = places[0];
    contact.vs = places[1];
    contact.gaps = record.gaps;
    contact.loads = record.loads;
    contact.couple = record.couple;
  }
  return contact;
}

fn storeImpulses(index: u32, contact: Manifold) {
  contacts[index].impulse = contact.impulse;
  contacts[index].push = contact.push;
  if (contact.many) {
    contacts[index].couple = contact.couple;
    contacts[index].loads = contact.loads;
  }
}

fn storeContact(index: u32, a: u32, b: u32, flags: u32, contact: Manifold) {
  let record = &contacts[index];
  record.normal = contact.normal;
  record.flags = flags;
  record.armA = contact.armA;
  record.a = a;
  record.armB = contact.armB;
  record.b = b;
  record.friction = contact.friction;
  record.gaps.x = contact.gaps.x;
  storeImpulses(index, contact);
  if (contact.many) {
    let places = transpose(mat2x4f(contact.us, contact.vs));
    record.gaps = contact.gaps;
    record.spots = vec4u(pack2x16float(places[0]), pack2x16float(places[1]), pack2x16float(places[2]), pack2x16float(places[3]));
  }
}

fn widenGaps(index: u32, flags: u32, by: f32) {
  if (has(flags, MANY)) {
    contacts[index].gaps += by;
  } else {
    contacts[index].gaps.x += by;
  }
}

// Takes records for a body's contacts with the track, and returns the first.
fn reserveGround(slot: u32, count: u32) -> u32 {
  let first = world.contactPool - atomicAdd(&scratch.counts[COUNT_GROUND], count) - count;
  ledgers[slot].ground = 4 * first + count;
  return first;
}

// The first of a body's contacts with the track, and the one past the last.
fn groundOf(slot: u32) -> vec2u {
  let ground = ledgers[slot].ground;
  return (ground >> 2) + vec2u(0, ground & 3);
}

// A body's contacts with others form a chain. These take a link apart.
fn linkedContact(link: u32) -> u32 {
  return (link - 1) >> 1;
}

fn linkedSide(link: u32) -> u32 {
  return (link - 1) & 1;
}

fn nextLink(link: u32) -> u32 {
  return contacts[linkedContact(link)].next[linkedSide(link)];
}

fn firstLink(slot: u32) -> u32 {
  return atomicLoad(&ledgers[slot].head);
}

fn linkedPartner(link: u32) -> u32 {
  return select(contacts[linkedContact(link)].a, contacts[linkedContact(link)].b, linkedSide(link) == 0);
}
