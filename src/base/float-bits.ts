// The same 32 bits as a float and as an unsigned integer.
const bits = new Uint32Array(1);
const float = new Float32Array(bits.buffer);

export function bitsOfFloat(value: number): number {
  float[0] = value;
  return bits[0];
}

export function floatOfBits(value: number): number {
  bits[0] = value;
  return float[0];
}
