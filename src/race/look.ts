/** `KartDef.look`: the model in bits 0 to 2, the seat plus one (0 for a rival) in bits 3 to 5, the kart from bit 8. */
export const kartLook = (model: number, seat: number | null, kart: number): number =>
  model | (((seat ?? -1) + 1) << 3) | (kart << 8);
