import type { BlobName } from "./manifest";

export type Bytes = Uint8Array<ArrayBuffer>;
export type BlobSource = (name: BlobName) => Promise<Bytes>;

export async function blobInPage(name: BlobName): Promise<Bytes> {
  const base64 = document.getElementById(name)?.textContent;
  if (base64 == null) throw new Error("Part of this file is missing.");
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

export async function blobFromHost(name: BlobName): Promise<Bytes> {
  const response = await fetch(name);
  if (!response.ok) throw new Error("The host has moved on to another scene.");
  return new Uint8Array(await response.arrayBuffer());
}

interface Disposable {
  dispose(): void;
}

function isDisposable(value: unknown): value is Disposable {
  return typeof value === "object" && value !== null && "dispose" in value;
}

/** Keeps whatever has been made from blobs, so that a new scene fetches and builds only what is new. */
export class Assets {
  private readonly entries = new Map<string, Promise<unknown>>();
  private readonly needs = new Map<string, Set<string>>();
  private used = new Set<string>();

  constructor(private readonly source: BlobSource) {}

  /**
   * `recipe` is the key, so it must hold all that the result depends on. Whatever `make` gets
   * through its argument is kept for as long as the result is.
   */
  get<T>(
    recipe: unknown,
    make: (assets: AssetReader) => Promise<T>,
    needs = this.used,
  ): Promise<T> {
    const key = JSON.stringify(recipe);
    needs.add(key);
    let entry = this.entries.get(key);
    if (!entry) {
      const own = new Set<string>();
      entry = make({
        get: (part, makePart) => this.get(part, makePart, own),
        bytes: (name) => this.get(name, () => this.source(name), own),
      });
      entry.catch(() => this.entries.delete(key));
      this.entries.set(key, entry);
      this.needs.set(key, own);
    }
    return entry as Promise<T>;
  }

  /** Frees all that has not been asked for since the last sweep. */
  sweep(): void {
    for (const key of this.used) {
      for (const part of this.needs.get(key) ?? []) this.used.add(part);
    }
    for (const [key, entry] of this.entries) {
      if (!this.used.has(key)) {
        entry.then(
          (value) => isDisposable(value) && value.dispose(),
          () => {},
        );
        this.entries.delete(key);
        this.needs.delete(key);
      }
    }
    this.used = new Set();
  }
}

export interface AssetReader {
  get<T>(recipe: unknown, make: (assets: AssetReader) => Promise<T>): Promise<T>;
  bytes(name: BlobName): Promise<Bytes>;
}

export type AssetCache = Pick<AssetReader, "get">;
