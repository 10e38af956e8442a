// What scripts/bundle puts around these modules.

/** The wasm, as `unpack` reads it. */
declare const PACKED_WASM: string;
/** Everything in src/widget/styles. */
declare const STYLES: string;
/** wasm-bindgen's glue, as a function so that a worker can be sent its source. */
declare function makeBindings(module: WebAssembly.Module): Promise<Bindings>;
/** The function that holds the whole of n-queens.js. */
declare function bundle(packedWasm: string): void;

interface Bindings {
  Widget: new (host: Element, frame: Element, startWorker: (order: unknown[]) => Worker) => Widget;
  countShard(...order: unknown[]): void;
}

/** See src/widget/binding.rs. */
interface Widget {
  start(step?: string): void;
  attribute(name: string, text: string | null): void;
  drawing(): boolean;
  state(): string;
  play(): void;
  pause(): void;
  reset(): void;
  step(forward: boolean, steps: string, done: () => void): string | undefined;
  seek(step: string, done: () => void): string | undefined;
  count(workers: number | undefined, done: (total?: bigint) => void): void;
  abort(done: (total?: bigint) => void): void;
  free(): void;
}
