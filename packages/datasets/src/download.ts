import { createHash } from 'node:crypto';
import { constants, createReadStream, existsSync, statSync } from 'node:fs';
import { mkdir, open, realpath, rename, rm } from 'node:fs/promises';
import { isAbsolute, join } from 'node:path';
import type { OnProgress, Progress } from '@polynet/core';
import { ensure, messageOf, PolynetError } from '@polynet/core/errors';
import { LIMITS } from './limits.ts';

/** How far a download has come. Its `share` stays 0 if the server announces no size. */
export interface DownloadProgress extends Progress {
  readonly file: string;
  readonly bytes: number;
  /** The size that the server announced, if any. */
  readonly total?: number;
}

/** A file to fetch. */
export interface Download {
  readonly file: string;
  readonly sha256: string;
  /** Addresses of folders, tried in order. */
  readonly mirrors: readonly string[];
  readonly onProgress?: OnProgress<DownloadProgress>;
  /** How long a server may be silent before the request is made again, in milliseconds. The default is 30,000. */
  readonly silenceMs?: number;
}

/** Failures of a connection that was made. A host that cannot be reached is not tried again. */
const BROKEN = ['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET', 'UND_ERR_BODY_TIMEOUT', 'UND_ERR_HEADERS_TIMEOUT'];

/** Fetches `url` into the file `part`, from byte `from` on if the server allows. */
async function fetchInto(part: string, url: URL, from: number, wanted: Download): Promise<void> {
  const { file, onProgress, silenceMs = 30_000 } = wanted;
  const { EnvHttpProxyAgent, interceptors, request } = await import('undici');
  const agent = new EnvHttpProxyAgent({
    headersTimeout: silenceMs,
    bodyTimeout: silenceMs,
    maxResponseSize: LIMITS.fileBytes,
  });
  try {
    const { statusCode, headers, body } = await request(url, {
      headers: from > 0 ? { range: `bytes=${from}-` } : {},
      dispatcher: agent.compose(
        interceptors.redirect({ maxRedirections: 5 }),
        interceptors.retry({ maxRetries: 4, minTimeout: 250, errorCodes: BROKEN }),
      ),
    });
    // The loop below reports a failure that comes while the file is being opened.
    body.on('error', () => {});
    // 416 says that there is nothing past `from`.
    if (statusCode === 416) return;
    ensure(statusCode === 200 || statusCode === 206, `the server answered ${statusCode}`);
    let bytes = statusCode === 206 ? from : 0;
    const total = bytes + Number(headers['content-length']) || undefined;
    // Each byte goes to its own place, so processes that fetch the same file at once do each other no harm.
    const out = await open(part, constants.O_WRONLY | constants.O_CREAT);
    try {
      for await (const chunk of body) {
        await out.write(chunk, 0, chunk.length, bytes);
        bytes += chunk.length;
        onProgress?.({ share: total ? bytes / total : 0, file, bytes, total });
      }
      await out.sync();
    } finally {
      await out.close();
    }
  } finally {
    await agent.destroy();
  }
}

async function sha256Of(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest('hex');
}

async function fetchChecked(path: string, url: URL, wanted: Download): Promise<void> {
  const part = `${path}.part`;
  const from = statSync(part, { throwIfNoEntry: false })?.size ?? 0;
  await fetchInto(part, url, from, wanted);
  if ((await sha256Of(part)) === wanted.sha256) return rename(part, path);
  await rm(part);
  ensure(from > 0, 'its checksum is wrong');
  // The fault may lie in the bytes of an earlier attempt.
  return fetchChecked(path, url, wanted);
}

/** Fetches a file into `folder` from the first mirror that has it whole. A later call continues a cut download. */
export async function download(wanted: Download, folder: string): Promise<void> {
  // A recursive mkdir below a deleted working folder never returns.
  const hasBase = isAbsolute(folder) || (await realpath('.').catch(() => undefined));
  ensure(hasBase, `${folder} cannot be made, since the working folder has been deleted`);
  const path = join(folder, wanted.file);
  const failures: string[] = [];
  for (const mirror of wanted.mirrors) {
    const url = new URL(wanted.file, mirror.endsWith('/') ? mirror : `${mirror}/`);
    await mkdir(folder, { recursive: true });
    await fetchChecked(path, url, wanted).catch((error: unknown) => {
      failures.push(`${url.host}: ${messageOf(error)}`);
    });
    // Another process may have been the one to finish it.
    if (existsSync(path)) return;
  }
  throw new PolynetError(`${wanted.file} could not be downloaded (${failures.join('; ')})`);
}
