export type Keys = Record<string, string | number>;

/** The server could not be reached. */
export class Unreachable extends Error {}

export function address(path: string, keys: Keys = {}): string {
  return `api/${path}?${new URLSearchParams(Object.entries(keys).map(([key, value]) => [key, `${value}`]))}`;
}

async function request(url: string, init?: RequestInit): Promise<{ body: Blob; headers: Headers }> {
  const lost = (): never => {
    throw new Unreachable("That did not reach the viewer. Try again, if it is still running.");
  };
  const response = await fetch(url, init).catch(lost);
  const body = await response.blob().catch(lost);
  if (!response.ok)
    throw new Error(
      (JSON.parse((await body.text()) || "{}") as { error?: string }).error ?? response.statusText,
    );
  return { body, headers: response.headers };
}

export const fetchBytes = async (path: string, keys?: Keys): Promise<Blob> =>
  (await request(address(path, keys))).body;

/** Under the name that the server gives it. */
export async function fetchFile(path: string, keys?: Keys): Promise<File> {
  const { body, headers } = await request(address(path, keys));
  return new File([body], headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1] ?? path);
}

export async function ask<Answer>(path: string, keys?: Keys): Promise<Answer> {
  return JSON.parse(await (await fetchBytes(path, keys)).text());
}

export async function order<Answer>(path: string, keys: Keys = {}): Promise<Answer> {
  const init = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(keys),
    keepalive: true,
  };
  return JSON.parse(await (await request(`api/${path}`, init)).body.text());
}

/** Runs `work` one call at a time. Calls made meanwhile become one more, after it. */
export function latest(work: () => Promise<void>): () => Promise<void> {
  let [running, again] = [false, false];
  return async () => {
    again = true;
    if (running) return;
    running = true;
    try {
      while (again) {
        again = false;
        await work();
      }
    } finally {
      running = false;
    }
  };
}
