/** Small synthesised sounds. */

type Note = readonly [startMs: number, hertz: number, lengthMs: number, wave: OscillatorType];

const arpeggio = (...pitches: number[]): Note[] =>
  pitches.map((hertz, index) => [index * 110, hertz, 320, "triangle"]);

const SOUNDS = {
  place: [
    [0, 1400, 30, "triangle"],
    [0, 320, 70, "sine"],
  ],
  deal: [0, 60, 120, 180, 240].map((start): Note => [start, 900 + start, 30, "triangle"]),
  pass: [[0, 260, 90, "sine"]],
  call: arpeggio(587, 880),
  bomb: [
    [0, 90, 500, "sawtooth"],
    [20, 55, 700, "square"],
  ],
  win: arpeggio(523, 659, 784, 1047),
  lose: arpeggio(392, 330, 262),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

export function playSound(sound: Sound): void {
  // A browser keeps silent, and complains, until the person has touched the page.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [startMs, frequency, lengthMs, type] of SOUNDS[sound]) {
    const start = audio.currentTime + startMs / 1000;
    const end = start + lengthMs / 1000;
    const tone = new OscillatorNode(audio, { type, frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
