/** A sound as a function of time. */
export interface Instrument {
  /** Seconds that it takes to die away once let go. */
  release: number;
  /** Starts a tone. The function returned is called once for each sample, in order. */
  play(hertz: number): (time: number) => number;
}

export const SAMPLE_RATE = 44_100;

const sine = (cycles: number) => Math.sin(2 * Math.PI * cycles);
const saw = (cycles: number) => 2 * (cycles % 1) - 1;
const decay = (time: number, rate: number) => Math.exp(-time * rate);
const attack = (time: number, seconds: number) => Math.min(time / seconds, 1);
const vibrato = (time: number) => 0.00012 * attack(time, 0.5) * sine(5.2 * time);

/** A repeatable hiss, so that a song is the same bytes every time. */
function noise(): () => number {
  let state = 1;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    return state / 2 ** 31;
  };
}

/** A gentle two-pole low-pass filter. */
function lowPass(): (sample: number, hertz: number) => number {
  let first = 0;
  let second = 0;
  return (sample, hertz) => {
    const share = Math.min((2 * Math.PI * hertz) / SAMPLE_RATE, 1);
    first += share * (sample - first);
    second += share * (first - second);
    return second;
  };
}

/** Noise between two frequencies. */
function band(low: number, high: number): () => number {
  const [hiss, below, above] = [noise(), lowPass(), lowPass()];
  return () => {
    const sample = above(hiss(), high);
    return sample - below(sample, low);
  };
}

export const marimba: Instrument = {
  release: 0.6,
  play: (hertz) => (t) =>
    attack(t, 0.002) * (sine(hertz * t) * decay(t, 5) + 0.35 * sine(4 * hertz * t) * decay(t, 28)),
};

export const bell: Instrument = {
  release: 1.4,
  play: (hertz) => (t) =>
    attack(t, 0.002) * decay(t, 2.6) * sine(hertz * t + 0.16 * decay(t, 5) * sine(3 * hertz * t)),
};

export const piano: Instrument = {
  release: 0.25,
  play: (hertz) => (t) =>
    attack(t, 0.004) * decay(t, 1.5) * sine(hertz * t + 0.22 * decay(t, 3) * sine(hertz * t)),
};

export const flute: Instrument = {
  release: 0.2,
  play: (hertz) => (t) => {
    const cycles = hertz * (t + vibrato(t));
    return attack(t, 0.025) * (sine(cycles) + 0.2 * sine(2 * cycles) + 0.07 * sine(3 * cycles));
  },
};

/** A plucked string: the higher a harmonic, the sooner it dies. */
export const harp: Instrument = {
  release: 0.35,
  play: (hertz) => (t) => {
    let sum = 0;
    for (let n = 1; n <= 6; n++) sum += (sine(n * hertz * t) * decay(t, 1.7 * n ** 1.4)) / n;
    return 0.7 * attack(t, 0.002) * sum;
  },
};

export const lead: Instrument = {
  release: 0.16,
  play: (hertz) => (t) => {
    const cycles = hertz * (t + vibrato(t));
    const brightness = 0.1 + 0.16 * decay(t, 7);
    const voice = (detune: number) => sine(cycles * detune + brightness * sine(cycles * detune));
    return attack(t, 0.004) * (0.55 + 0.45 * decay(t, 6)) * (0.7 * voice(1) + 0.3 * voice(1.004));
  },
};

export const pad: Instrument = {
  release: 0.5,
  play(hertz) {
    const filter = lowPass();
    return (t) => {
      const chorus = saw(hertz * t) + saw(hertz * 1.005 * t + 0.3) + saw(hertz * 0.995 * t + 0.7);
      return 0.6 * attack(t, 0.3) * filter(chorus, 1100);
    };
  },
};

export const bass: Instrument = {
  release: 0.05,
  play(hertz) {
    const filter = lowPass();
    return (t) => {
      const growl = filter(-saw(hertz * t), 350 + 900 * decay(t, 14));
      return attack(t, 0.004) * (0.6 + 0.4 * decay(t, 5)) * (0.6 * sine(hertz * t) + 0.7 * growl);
    };
  },
};

export const kick: Instrument = {
  release: 0.2,
  play: () => (t) => decay(t, 13) * sine(50 * t + 3.2 * (1 - decay(t, 42))),
};

export const snare: Instrument = {
  release: 0.2,
  play() {
    const rattle = band(900, 5000);
    return (t) => 1.5 * rattle() * decay(t, 19) + 0.45 * sine(185 * t) * decay(t, 32);
  },
};

export const hat: Instrument = {
  release: 0.02,
  play() {
    const hiss = band(5500, 6800);
    return (t) => 2 * attack(t, 0.002) * hiss() * decay(t, 60);
  },
};

export const cymbal: Instrument = {
  release: 1.6,
  play() {
    const hiss = band(3500, 6000);
    return (t) => 1.5 * hiss() * decay(t, 2.8);
  },
};
