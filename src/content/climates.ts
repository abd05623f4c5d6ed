/** How a map's air and water look. Colours are sRGB, as 0xRRGGBB. */
export interface Climate {
  /** Multiplies the haze's colour. */
  readonly hazeTint: number;
  /** 1 is the usual haze. */
  readonly haziness: number;
  /** The share of the sky under cloud, roughly. */
  readonly cloudCover: number;
  /** The brightness of the northern lights, where there are any. */
  readonly aurora?: number;
  /** What white looks like through `clarityM` of water. */
  readonly shallows: number;
  /** The colour of bottomless water in full light. */
  readonly depths: number;
  /** The way through water that hides about two thirds of what lies behind. */
  readonly clarityM: number;
  /** Each shoal has one of these colours. */
  readonly fish: readonly number[];
}

// biome-ignore format: a climate reads best as its air, then its water
export const CLIMATES = {
  temperate: {
    hazeTint: 0xffffff, haziness: 1, cloudCover: 0.42,
    shallows: 0x7fdccb, depths: 0x0f5a70, clarityM: 5, fish: [0xff7a24, 0xc4d8e6, 0xffa81c],
  },
  dusty: {
    hazeTint: 0xffe6c4, haziness: 1.15, cloudCover: 0.2,
    shallows: 0x9adbb4, depths: 0x1c6664, clarityM: 4, fish: [0xffb830, 0xf2e8d0],
  },
  tropical: {
    hazeTint: 0xecffff, haziness: 0.8, cloudCover: 0.36,
    shallows: 0x62f2ea, depths: 0x0878a8, clarityM: 8, fish: [0xffd520, 0xff6a2a, 0xff5c9e, 0x2f5cff],
  },
  glacial: {
    hazeTint: 0xeef6ff, haziness: 1.05, cloudCover: 0.42, aurora: 1,
    shallows: 0x8ee2f5, depths: 0x146c92, clarityM: 4.5, fish: [0xf2603c, 0xc4d8e6],
  },
  murky: {
    hazeTint: 0xf2f4f0, haziness: 1.15, cloudCover: 0.55,
    shallows: 0xb4c088, depths: 0x2c4a34, clarityM: 3, fish: [0xf0a030, 0xe0dcc0],
  },
  volcanic: {
    hazeTint: 0xe8d4cc, haziness: 1.3, cloudCover: 0.58,
    shallows: 0x7cc8c0, depths: 0x0c3848, clarityM: 4.5, fish: [0xff5030, 0xffd060],
  },
} as const satisfies Record<string, Climate>;

export type ClimateId = keyof typeof CLIMATES;

export const DEFAULT_CLIMATE: ClimateId = 'temperate';
