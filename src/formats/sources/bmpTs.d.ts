// bmp-ts's own types would bring in all of Node's. Only tsconfig.portable.json uses these.
export function decode(file: never, options: { toRGBA: true }): { width: number; height: number; data: Uint8Array };
