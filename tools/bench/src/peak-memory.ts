// Preloaded into each timed process.
import { readFileSync } from 'node:fs';

function peakKibibytes(): number {
  // Linux starts a child's maxRSS at the size of its parent.
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1]);
}

process.on('exit', () => console.error(`peak memory: ${peakKibibytes() * 1024}`));
