/** Has `draw` fill a new texture, and reads it back as RGBA bytes, row by row from the top. */
export async function capture(
  device: GPUDevice,
  { width, height, format }: { width: number; height: number; format: GPUTextureFormat },
  draw: (target: GPUTextureView) => unknown,
): Promise<Uint8ClampedArray<ArrayBuffer>> {
  const bytesPerRow = Math.ceil(width / 64) * 256;
  const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
  const texture = device.createTexture({ label: 'capture', size: [width, height], format, usage });
  const readable = GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ;
  const buffer = device.createBuffer({ label: 'capture', size: bytesPerRow * height, usage: readable });
  try {
    await draw(texture.createView());
    const encoder = device.createCommandEncoder({ label: 'capture' });
    encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, [width, height]);
    device.queue.submit([encoder.finish()]);
    await buffer.mapAsync(GPUMapMode.READ);
    const rows = new Uint8Array(buffer.getMappedRange());
    const pixels = new Uint8ClampedArray(width * height * 4);
    for (let y = 0; y < height; y++)
      pixels.set(rows.subarray(y * bytesPerRow, y * bytesPerRow + width * 4), y * width * 4);
    if (format.startsWith('bgra')) {
      for (let at = 0; at < pixels.length; at += 4) [pixels[at], pixels[at + 2]] = [pixels[at + 2], pixels[at]];
    }
    return pixels;
  } finally {
    texture.destroy();
    buffer.destroy();
  }
}
