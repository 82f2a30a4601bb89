import { settings } from "../../settings/settings";

/** Quiet sounds, made here rather than fetched. A tune is its notes in hertz. */
const TUNES = {
  turn: [659, 880],
  question: [587, 587, 784],
  pile: [523, 659, 784],
  round: [392, 523, 659, 784, 1047],
};

type Sound = keyof typeof TUNES | "card";

let audio: AudioContext | undefined;
let hiss: AudioBuffer | undefined;

/** Opening the audio device is slow, so it is not left to the first tap. */
export function readySound(): void {
  if (!settings.value.sound) return;
  audio ??= new AudioContext();
  hiss ??= hissOf(audio);
}

/** Browsers allow sound only once a person has touched the page. */
export function wakeSound(): void {
  readySound();
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}

export function sound(name: Sound): void {
  if (!settings.value.sound || audio?.state !== "running") return;
  if (name === "card") swish(audio);
  else for (const [place, pitch] of TUNES[name].entries()) note(audio, pitch, place * 0.13);
}

function fading(context: AudioContext, volume: number, start: number, seconds: number): GainNode {
  const fade = context.createGain();
  fade.gain.setValueAtTime(0, start);
  fade.gain.linearRampToValueAtTime(volume, start + 0.01);
  fade.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  fade.connect(context.destination);
  return fade;
}

function note(context: AudioContext, frequency: number, after: number): void {
  const start = context.currentTime + after;
  const tone = new OscillatorNode(context, { frequency });
  tone.connect(fading(context, 0.09, start, 0.7));
  tone.start(start);
  tone.stop(start + 0.7);
}

function hissOf(context: AudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate * 0.15, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let place = 0; place < samples.length; place++) samples[place] = Math.random() * 2 - 1;
  return buffer;
}

/** A card on cloth is a breath of filtered noise. */
function swish(context: AudioContext): void {
  const noise = new AudioBufferSourceNode(context, { buffer: hiss });
  noise
    .connect(new BiquadFilterNode(context, { type: "bandpass", frequency: 2200 }))
    .connect(fading(context, 0.12, context.currentTime, 0.15));
  noise.start();
}
