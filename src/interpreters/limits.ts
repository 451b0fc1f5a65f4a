/** In one life. A step is about one turn of a loop or one call of a function, so the count is the same on any machine. */
export const STEPS = 5_000_000;
/** For what takes long in few steps, such as `10 ** 10 ** 9`. Time in which the checker is paused never counts. */
export const BUSY_SECONDS = 15;
export const MEGABYTES = 128;
/** Characters in a whole check. Every run is kept, in memory that is the checker's. */
export const MOST_SAID = 50_000_000;
/** A loop with no way out is a common slip, and all its schedules would keep the reader waiting for a minute. */
export const MOST_OVERRUNS = 20;

/** Keeps an interpreter's heap from growing past the limit. */
export function capMemory(memory: WebAssembly.Memory, refused?: () => void): void {
  const grow = memory.grow.bind(memory);
  memory.grow = (pages) => {
    if (memory.buffer.byteLength + pages * 2 ** 16 <= MEGABYTES * 2 ** 20) return grow(pages);
    refused?.();
    throw new RangeError('Out of memory');
  };
}
