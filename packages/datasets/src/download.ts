import { createHash } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { ensure, messageOf, PolynetError } from '@polynet/core/errors';
import { LIMITS } from './limits.ts';

/** How far a download has come. */
export interface DownloadProgress {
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
  readonly onProgress?: (progress: DownloadProgress) => void;
}

const SILENCE_MS = 30_000;

async function fetchChecked(url: URL, { file, sha256, onProgress }: Download): Promise<Buffer> {
  const { EnvHttpProxyAgent, interceptors, request } = await import('undici');
  const agent = new EnvHttpProxyAgent({
    headersTimeout: SILENCE_MS,
    bodyTimeout: SILENCE_MS,
    maxResponseSize: LIMITS.fileBytes,
  });
  try {
    const { statusCode, headers, body } = await request(url, {
      dispatcher: agent.compose(interceptors.redirect({ maxRedirections: 5 })),
    });
    if (statusCode !== 200) await body.dump();
    ensure(statusCode === 200, `the server answered ${statusCode}`);
    const chunks: Buffer[] = [];
    let bytes = 0;
    for await (const chunk of body) {
      chunks.push(chunk);
      bytes += chunk.length;
      onProgress?.({ file, bytes, total: Number(headers['content-length']) || undefined });
    }
    const content = Buffer.concat(chunks);
    ensure(createHash('sha256').update(content).digest('hex') === sha256, 'its checksum is wrong');
    return content;
  } finally {
    await agent.destroy();
  }
}

/** Fetches a file into `folder` from the first mirror that has it whole. A failure leaves nothing behind. */
export async function download(wanted: Download, folder: string): Promise<void> {
  const failures: string[] = [];
  for (const mirror of wanted.mirrors) {
    const url = new URL(wanted.file, mirror.endsWith('/') ? mirror : `${mirror}/`);
    const content = await fetchChecked(url, wanted).catch((error: unknown) => {
      failures.push(`${url.host}: ${messageOf(error)}`);
    });
    if (!content) continue;
    const { default: writeFileAtomic } = await import('write-file-atomic');
    await mkdir(folder, { recursive: true });
    return writeFileAtomic(join(folder, wanted.file), content);
  }
  throw new PolynetError(`${wanted.file} could not be downloaded (${failures.join('; ')})`);
}
