import { shorten } from '@shared/names';
import { Refusal } from '../base/refusal';

export function checkVariants(variants: readonly string[] = [], known: readonly string[]): void {
  const stray = variants.find((name) => !known.includes(name));
  if (stray !== undefined) throw new Refusal('variant.unknown', { name: shorten(stray), known: known.join(', ') });
  const twice = variants.find((name, i) => variants.indexOf(name) < i);
  if (twice !== undefined) throw new Refusal('variant.twice', { name: twice });
}

/** For deal codes: a bit for each of `known`, whose order therefore never changes. */
export const bitsOf = (variants: readonly string[] = [], known: readonly string[]): number =>
  known.reduce((bits, name, i) => bits | (Number(variants.includes(name)) << i), 0);

export const namesOf = (bits: number, known: readonly string[]): string[] => known.filter((_, i) => bits & (1 << i));
