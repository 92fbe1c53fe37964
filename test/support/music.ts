/** The same numbers from -1 to 1 on every run. */
export function noise(seed = 1) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    return state / 2 ** 31;
  };
}

const sine = (hertz, time) => Math.sin(2 * Math.PI * hertz * time);

/** Each gives its sample at a time after it is struck. */
export const INSTRUMENTS = {
  kick: (time) => 0.5 * Math.exp(-25 * time) * sine(60, time + 0.03 * (1 - Math.exp(-60 * time))),
  snare: (time, hiss) => 0.25 * Math.exp(-30 * time) * (hiss() + sine(200, time)),
  hat: (time, hiss) => 0.06 * Math.exp(-80 * time) * hiss() * sine(9000, time),
  tone: (time) => 0.3 * Math.exp(-25 * time) * sine(660, time),
};

/** Decoded mono sound, from `[time, instrument, volume?]` hits. */
export function perform(hits, seconds, sampleRate = 22_050) {
  const samples = new Float32Array(Math.round(seconds * sampleRate));
  const sounds = new Map();
  // Its own, so that a performance does not depend on which tests ran before it.
  const hiss = noise();
  for (const [time, name, volume = 1] of hits) {
    const render = (_, at) => INSTRUMENTS[name](at / sampleRate, hiss);
    if (!sounds.has(name)) sounds.set(name, Float32Array.from({ length: sampleRate / 4 }, render));
    const start = Math.round(time * sampleRate);
    const sound = sounds.get(name);
    for (let at = 0; at < sound.length; at++) samples[start + at] += volume * sound[at];
  }
  return { sampleRate, channels: [samples] };
}

/** A kick on every beat, a snare on every other, and a hi-hat between them. */
export function drumHits(beats) {
  return beats.flatMap((time, beat) => [
    [time, "kick"],
    ...(beat % 2 ? [[time, "snare"]] : []),
    ...(beats[beat + 1] ? [[(time + beats[beat + 1]) / 2, "hat"]] : []),
  ]);
}

/** The time of each beat of a steady tempo. */
export function beatTimes(bpm, firstBeat, seconds) {
  const length = Math.floor(((seconds - firstBeat) * bpm) / 60);
  return Array.from({ length }, (_, beat) => firstBeat + (beat * 60) / bpm);
}

/** Decoded drums at a steady tempo. */
export const drums = (bpm, firstBeat, seconds, sampleRate?) =>
  perform(drumHits(beatTimes(bpm, firstBeat, seconds)), seconds, sampleRate);
