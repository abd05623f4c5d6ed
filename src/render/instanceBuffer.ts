import { type BufferGeometry, DynamicDrawUsage, InstancedInterleavedBuffer, InterleavedBufferAttribute } from 'three';

/** Gives a geometry one four-number attribute an instance for each name, interleaved in that order. */
export function addInstanceVectors(
  geometry: BufferGeometry,
  names: readonly string[],
  capacity: number,
): InstancedInterleavedBuffer {
  const stride = 4 * names.length;
  const buffer = new InstancedInterleavedBuffer(new Float32Array(capacity * stride), stride).setUsage(DynamicDrawUsage);
  names.forEach((name, index) => {
    geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, 4, 4 * index));
  });
  return buffer;
}

interface Uploadable {
  needsUpdate: boolean;
  clearUpdateRanges(): void;
  addUpdateRange(start: number, count: number): void;
}

/** Has the next draw upload only the numbers in use. */
export function uploadFirst(buffer: Uploadable, numberCount: number): void {
  if (numberCount === 0) return;
  buffer.clearUpdateRanges();
  buffer.addUpdateRange(0, numberCount);
  buffer.needsUpdate = true;
}
