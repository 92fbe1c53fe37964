import type { LaneChart, Song } from "@rhythmkit/chart";
import { twxFileName, writeTwx } from "@rhythmkit/twx";
import { typeOf } from "./folder.ts";
import type { Job } from "./write-song.ts";

/** One file for each chart. The game finds the audio, pictures and video by their names. */
export function writeTwxFolder({ song, name, limits, folder }: Job): void {
  /** Tells whether the game takes the file, and if so copies it. */
  const place = (file: string | undefined, stem: string, types: string[]) => {
    if (!file || !types.includes(typeOf(song, file))) return false;
    folder.addAsset(song, file, `${stem}.${typeOf(song, file)}`);
    return true;
  };
  const unplaced: Song = { ...song };
  if (song.audio) folder.addAudio(song, song.audio, name, "Tempest Wave", ["ogg", "mp3", "wav"]);
  if (place(song.cover, "jacket", ["png", "jpg"])) delete unplaced.cover;
  if (place(song.video, name, ["mp4"])) delete unplaced.video;
  const background = song.attachments?.find((file) => /^background\./i.test(file));
  if (place(background, "background", ["png", "jpg"])) {
    unplaced.attachments = song.attachments?.filter((file) => file !== background);
  }

  song.charts.forEach((chart, index) => {
    const path = twxFileName({ ...song, title: name }, chart as LaneChart);
    folder.addChart(path, writeTwx(unplaced, { chart: index, limits }));
  });
}
