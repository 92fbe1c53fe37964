import { type Bytes, type Chart, isPlayable, type LaneChart, type Song } from "@rhythmkit/chart";
import { checkSong } from "@rhythmkit/chart/format";
import { playHash } from "../hash.ts";
import { readReplayHeader } from "./replay.ts";
import type { VerifyReplayOptions } from "./types.ts";
import { type Acceptance, judgeAgain, type Refusal, verifyWith } from "./verify.ts";

/** The other ways in which a game plays a lane chart, such as on the grid, by name. */
export type Layouts<Name extends string = string> = Record<Name, (chart: LaneChart) => Chart>;

/** One way to play one chart. */
export interface IndexedChart<Layout extends string = string> {
  playHash: string;
  song: Song;
  /** Indexes `song.charts`. */
  chartIndex: number;
  /** Absent for the chart as it is. */
  layout?: Layout;
}

/** A replay's chart. */
export interface ChartMatch<Layout extends string = string> extends IndexedChart<Layout> {
  /** As it was played, so after its `layout`. Pass it to `createJudge` or `verifyReplay`. */
  chart: Chart;
}

/** The verdict on a replay, with its chart if it is valid. */
export type IndexVerification<Layout extends string = string> =
  (Acceptance & ChartMatch<Layout>) | Refusal;

/**
 * Finds the chart of a replay among many songs. `indexCharts` from `@rhythmkit/convert` makes one
 * that knows how lane charts are played on the grid.
 */
export class ChartIndex<Layout extends string = string> {
  readonly #layouts: Partial<Layouts<Layout>>;
  readonly #byHash = new Map<string, IndexedChart<Layout>[]>();

  constructor(layouts?: Layouts<Layout>) {
    this.#layouts = layouts ?? {};
  }

  /**
   * Hashes each playable chart of a song, as it is and in every layout.
   * @throws ChartError for a malformed song, of which nothing is then added.
   */
  add(song: Song): void {
    checkSong(song);
    const layouts = Object.keys(this.#layouts) as Layout[];
    const entries = song.charts.flatMap((chart, chartIndex) => {
      if (!isPlayable(chart)) return [];
      const forms = chart.field === "lanes" ? [undefined, ...layouts] : [undefined];
      return forms.map((layout) => {
        const hash = playHash(song, this.#layOut(chart, layout));
        return { playHash: hash, song, chartIndex, ...(layout && { layout }) };
      });
    });
    for (const entry of entries) {
      const alike = this.#byHash.get(entry.playHash);
      if (alike) alike.push(entry);
      else this.#byHash.set(entry.playHash, [entry]);
    }
  }

  /** Everything in the index, for a caller that stores the hashes and not the songs. */
  entries(): IndexedChart<Layout>[] {
    return [...this.#byHash.values()].flat();
  }

  /**
   * The chart of a replay file or a `playHash`. Of several that play alike, it is the first added.
   * @throws ChartError for a damaged, oversized or newer file.
   */
  find(replay: Bytes | string): ChartMatch<Layout> | undefined {
    const [first] = this.#lookUp(replay);
    return first && this.#match(first);
  }

  /**
   * Every chart that `find` could give.
   * @throws ChartError for a damaged, oversized or newer file.
   */
  findAll(replay: Bytes | string): ChartMatch<Layout>[] {
    return this.#lookUp(replay).map((entry) => this.#match(entry));
  }

  /**
   * Finds a replay's chart and verifies it there, as `verifyReplay` does.
   * @throws ChartError for a malformed option, and never for anything in `bytes`.
   */
  verify(bytes: Bytes, options?: VerifyReplayOptions): IndexVerification<Layout> {
    return verifyWith(bytes, options, (replay, custom): IndexVerification<Layout> => {
      const match = this.find(replay.header.playHash);
      const reason = "The replay was not played on any of these charts";
      if (!match) return { valid: false, code: "other-chart", reason };
      const verdict = judgeAgain(match, replay, custom);
      return verdict.valid ? { ...verdict, ...match } : verdict;
    });
  }

  #lookUp(replay: Bytes | string): IndexedChart<Layout>[] {
    const hash = typeof replay === "string" ? replay : readReplayHeader(replay).playHash;
    return this.#byHash.get(hash) ?? [];
  }

  /** A layout is made again when it is needed, so that the index holds no notes of its own. */
  #match(entry: IndexedChart<Layout>): ChartMatch<Layout> {
    const chart = entry.song.charts[entry.chartIndex] as Chart;
    return { ...entry, chart: this.#layOut(chart, entry.layout) };
  }

  #layOut(chart: Chart, layout: Layout | undefined): Chart {
    const layOut = layout && this.#layouts[layout];
    return layOut && chart.field === "lanes" ? layOut(chart) : chart;
  }
}
