import { VOXEL } from '../content/palette.ts';

/** Every option of every tool. A tool lists those that it has, and keeps its own values. */
export interface ToolValues {
  /** A radius. */
  readonly sizeM: number;
  readonly strength: number;
  readonly hardness: number;
  readonly featureM: number;
  readonly shape: string;
  readonly heightShare: number;
  readonly voxel: number;
  readonly isLevel: boolean;
  readonly pathKind: string;
  readonly widthM: number;
  readonly stamp: string;
  readonly props: string;
  readonly turns: number;
  readonly isMirrored: boolean;
  readonly liftM: number;
  readonly withAir: boolean;
  readonly depthM: number;
  readonly marker: string;
  readonly isErasing: boolean;
}

export type OptionId = keyof ToolValues;

export interface Choice {
  readonly id: string;
  readonly name: string;
  /** Long lists come in groups. */
  readonly group?: string;
}

/** A `share` runs from 0 to 1, and reads best as a percentage. A `voxel` is an entry of the map's palette. */
export type ToolOption = { readonly id: OptionId; readonly name: string } & (
  | {
      readonly kind: 'number';
      readonly min: number;
      readonly max: number;
      readonly step: number;
      readonly unit: 'm' | 'share';
    }
  | { readonly kind: 'choice'; readonly choices: readonly Choice[] }
  | { readonly kind: 'toggle' }
  | { readonly kind: 'voxel' }
);

export const DEFAULT_VALUES: ToolValues = {
  sizeM: 10,
  strength: 0.5,
  hardness: 0.2,
  featureM: 24,
  shape: 'sphere',
  heightShare: 1,
  voxel: VOXEL.rock,
  isLevel: false,
  pathKind: 'road',
  widthM: 8,
  stamp: 'house',
  props: 'woods',
  turns: 0,
  isMirrored: false,
  liftM: 0,
  withAir: false,
  depthM: 0,
  marker: 'start',
  isErasing: false,
};

export function metres(id: OptionId, name: string, min: number, max: number, step = 0.5): ToolOption {
  return { id, name, kind: 'number', min, max, step, unit: 'm' };
}

export function share(id: OptionId, name: string, min = 0, max = 1): ToolOption {
  return { id, name, kind: 'number', min, max, step: 0.05, unit: 'share' };
}

export function choice(id: OptionId, name: string, table: Readonly<Record<string, Omit<Choice, 'id'>>>): ToolOption {
  const choices = Object.entries(table).map(([key, entry]) => ({ id: key, name: entry.name, group: entry.group }));
  return { id, name, kind: 'choice', choices };
}

export function toggle(id: OptionId, name: string): ToolOption {
  return { id, name, kind: 'toggle' };
}

export const SIZE = metres('sizeM', 'Size', 1, 32);
export const STRENGTH = share('strength', 'Strength', 0.05);
export const HARDNESS = share('hardness', 'Hardness');
export const MATERIAL: ToolOption = { id: 'voxel', name: 'Material', kind: 'voxel' };
