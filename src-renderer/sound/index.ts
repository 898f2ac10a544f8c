// A sound belongs to an event that everybody may see, and is the same whichever card or treasure it is about.
import { isPhone } from '../device/kind';
import { useApp } from '../stores/app';
import { playNotes, type Note } from './synth';

const chime = (step: number, length: number, ...pitches: number[]): Note[] =>
  pitches.map((hertz, i) => ({ hertz, length, after: i * step }));

const SOUNDS = {
  lay: [{ hertz: 260, to: 120, length: 0.09, wave: 'triangle' }],
  slide: [{ hertz: 95, to: 140, length: 0.35, wave: 'triangle' }],
  reveal: chime(0.09, 0.4, 392, 587),
  gain: chime(0.06, 0.3, 784, 1175),
  miss: [{ hertz: 196, to: 165, length: 0.25, wave: 'triangle' }],
  turn: chime(0.14, 0.5, 659, 880),
  win: chime(0.13, 0.9, 523, 659, 784, 1047),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

export function playSound(sound: Sound, volume?: number): void {
  const { settings } = useApp();
  // Several phones at one table would all play the big screen's sounds.
  if (settings.sound && (!isPhone.value || sound === 'turn'))
    playNotes(SOUNDS[sound], (volume ?? settings.volume) / 100);
}
