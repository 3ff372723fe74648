// Prints the name of the adapter that VK_ICD_FILENAMES leads to. It has a process of its own because a driver that is
// only tried leaves its libraries loaded, and Debian's Mesa then keeps conda-forge's from loading.
import { create } from 'webgpu';

const instance = create([]);
const adapter = await instance.requestAdapter({ powerPreference: 'high-performance' });
const { device, description, vendor, architecture, isFallbackAdapter } = adapter?.info ?? {};
const info = adapter && { device, description, vendor, architecture, isFallbackAdapter };
process.stdout.write(JSON.stringify(info), () => process.exit(0));
