interface Tune {
  /** Hertz, one after another. */
  notes: number[]
  noteSeconds: number
  /** With the silence that follows the notes. */
  seconds: number
  /** A connection that is back within moments is not worth an alarm. */
  delaySeconds: number
  /** How quickly a note dies away: a bell does, a siren does not. */
  decay: number
}

export const TUNES = {
  order: { notes: [784, 988, 1175, 1568], noteSeconds: 0.22, seconds: 3, delaySeconds: 0, decay: 7 },
  offline: { notes: [620, 440, 620, 440], noteSeconds: 0.35, seconds: 6, delaySeconds: 5, decay: 0 },
} satisfies Record<string, Tune>

export type TuneName = keyof typeof TUNES

const FADE_SECONDS = 0.008

/** A looped buffer needs no timer, and browsers slow the timers of a background tab. */
export function play(audio: AudioContext, tune: Tune, loop: boolean): AudioBufferSourceNode {
  const { notes, noteSeconds, seconds, delaySeconds, decay } = tune
  const { sampleRate } = audio
  const buffer = audio.createBuffer(1, seconds * sampleRate, sampleRate)
  const samples = buffer.getChannelData(0)
  const length = Math.floor(noteSeconds * sampleRate)
  notes.forEach((hertz, place) => {
    for (let index = 0; index < length; index++) {
      const time = index / sampleRate
      const phase = 2 * Math.PI * hertz * time
      const loudness =
        Math.exp(-decay * time) * Math.min(1, time / FADE_SECONDS, (noteSeconds - time) / FADE_SECONDS)
      // The overtone carries on a phone's small speaker.
      samples[place * length + index] = loudness * (0.7 * Math.sin(phase) + 0.25 * Math.sin(3 * phase))
    }
  })
  const source = new AudioBufferSourceNode(audio, { buffer, loop })
  source.connect(audio.destination)
  source.start(audio.currentTime + delaySeconds)
  return source
}
