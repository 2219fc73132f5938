// Preloaded by a test: kills the process as it starts file operation number KILL_AT within the folder KILL_IN.
const fs = require('node:fs');

let count = 0;
for (const owner of [fs, fs.promises]) {
  for (const name of ['open', 'writeFile', 'copyFile', 'rename', 'rm', 'unlink', 'mkdir', 'truncate']) {
    const original = owner[name];
    owner[name] = (path, ...rest) => {
      const isOurs = String(path).startsWith(process.env.KILL_IN) && (name !== 'open' || rest[0]);
      if (isOurs && ++count === Number(process.env.KILL_AT)) process.kill(process.pid, 'SIGKILL');
      return original(path, ...rest);
    };
  }
}
require('node:module').syncBuiltinESMExports();
