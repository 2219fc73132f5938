// Neither ONNX Runtime nor TensorFlow tells Node which device it chose, so we ask the operating system.
import { existsSync, readdirSync, readlinkSync } from 'node:fs';
import { cpus } from 'node:os';

const LINUX_GPU_FILES: Record<string, string> = {
  '/dev/nvidiactl': 'NVIDIA GPU',
  '/dev/dxg': 'GPU of the Windows host',
  '/dev/dri': 'GPU',
};

/** The processor, in words. */
export function cpuName(): string {
  return `${cpus()[0]?.model.trim() ?? process.arch} CPU`;
}

/** False where it is certain that there is no GPU, which saves starting a probe. */
export function mayHaveGpu(): boolean {
  return process.platform !== 'linux' || Object.keys(LINUX_GPU_FILES).some((path) => existsSync(path));
}

function openFiles(): string[] {
  // The descriptor that lists the folder is closed by the time that it is looked up.
  const descriptors = readdirSync('/proc/self/fd').map((fd) => `/proc/self/fd/${fd}`);
  return descriptors.filter((path) => existsSync(path)).map((path) => readlinkSync(path));
}

/** The GPU that WebGPU has opened in this process, in words, or nothing if it draws in software. */
export function openedGpu(): string | undefined {
  if (process.platform === 'darwin') return 'Apple GPU (Metal)';
  if (process.platform === 'win32') {
    const { sharedObjects } = process.report.getReport() as { sharedObjects: string[] };
    return sharedObjects.some((path) => /d3d10warp/i.test(path)) ? undefined : 'GPU (Direct3D 12)';
  }
  const files = openFiles();
  const found = Object.entries(LINUX_GPU_FILES).find(([device]) =>
    files.some((path) => path.startsWith(device)),
  );
  return found && `${found[1]} (Vulkan)`;
}
