// Quiet sounds, made of a few notes that fade.

export interface Note {
  hertz: number;
  /** In seconds, as is `after`. */
  length: number;
  after?: number;
  /** The pitch that it glides to. */
  to?: number;
  wave?: OscillatorType;
}

const LOUDEST = 0.3;
const ATTACK = 0.006;
/** A running context costs processor time, even in silence. */
const REST_MS = 3000;

let context: AudioContext | undefined;
let resting: ReturnType<typeof setTimeout> | undefined;

/** `volume` is from 0 to 1. */
export function playNotes(notes: readonly Note[], volume: number): void {
  const audio = (context ??= new AudioContext());
  void audio.resume();
  for (const { hertz, length, after = 0, to = hertz, wave = 'sine' } of notes) {
    const start = audio.currentTime + after;
    const tone = new OscillatorNode(audio, { type: wave });
    const envelope = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(to, start + length);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(LOUDEST * volume ** 2, start + ATTACK)
      .setTargetAtTime(0, start + ATTACK, length / 5);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
  clearTimeout(resting);
  resting = setTimeout(() => void audio.suspend(), REST_MS);
}
