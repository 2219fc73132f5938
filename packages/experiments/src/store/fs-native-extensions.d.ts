// The package is held at 1.5.0, which has no types: 1.6.0 crashes Node 20 as it loads.
declare module 'fs-native-extensions' {
  /** Locks the whole file until it is closed, and says whether that was granted. */
  export function tryLock(fd: number, options?: { shared?: boolean }): boolean;
}
