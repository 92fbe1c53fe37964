import { laneCharts, type Song } from "@rhythmkit/chart";
import { extensionFor, type SongWriter } from "@rhythmkit/chart/format";
import { twxFileName } from "../names.ts";
import { HOLDS, writeTwx } from "../write.ts";
import { TWX } from "./format.ts";
import { AUDIO } from "./lint.ts";

/** One file for each chart. The game finds the audio, pictures and video by their names. */
export const twxWriter: SongWriter<"twx"> = {
  format: TWX,
  holds: [...HOLDS, "cover", "background", "video"],
  media: { audio: AUDIO, cover: ["png", "jpg"], video: ["mp4"] },
  needsCharts: true,
  destination: "Put each song's folder in Tempest Wave's songs folder.",
  // Its charts follow Starlight Stage's scale, which runs from 5 to about 32.
  levelFor: (rating) => Math.min(Math.round(2.5 + rating * 2.5), 32),

  write(song, out, { name, limits }) {
    /** Tells whether the game takes the file, and if so copies it. */
    const place = (file: string | undefined, stem: string, types: string[]) => {
      if (!file || !types.includes(extensionFor(song, file))) return false;
      out.addAsset(song, file, `${stem}.${extensionFor(song, file)}`);
      return true;
    };
    const unplaced: Song = { ...song };
    if (song.audio) out.addAudio(song, song.audio, name);
    if (place(song.cover, "jacket", ["png", "jpg"])) delete unplaced.cover;
    if (place(song.video, name, ["mp4"])) delete unplaced.video;
    const background =
      song.background ?? song.attachments?.find((file) => /^background\./i.test(file));
    if (place(background, "background", ["png", "jpg"])) {
      delete unplaced.background;
      unplaced.attachments = song.attachments?.filter((file) => file !== background);
    }

    laneCharts(song).forEach((chart, index) => {
      const path = twxFileName({ ...song, title: name }, chart);
      out.addChart(path, writeTwx(unplaced, { chart: index, limits }));
    });
  },
};
