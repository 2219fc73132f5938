/** Whether a suite that needs an optional part of the system can run. It says why not, and in CI that is an error. */
export function needs(part, available, reason = 'It is not installed.') {
  if (available) return true;
  if (process.env.POLYNET_TEST_ALL)
    throw new Error(`POLYNET_TEST_ALL is set, but ${part} is missing. ${reason}`);
  process.stderr.write(`Skipping the tests of ${part}. ${reason}\n`);
  return false;
}
