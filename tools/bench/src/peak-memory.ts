// Preloaded into each timed process.
process.on('exit', () => console.error(`peak memory: ${process.resourceUsage().maxRSS * 1024}`));
