import { readFileSync } from "node:fs";
import { verifyReplay } from "@rhythmkit/judge-core";
import { readMapJson } from "@rhythmkit/map-format";
import { expect, test } from "vitest";
import { bundle, usePages, WORKBENCH, WORKBENCH_PAGE } from "./player-page.ts";
import { mapJson, silentWav } from "./support.ts";

const open = usePages();
const workbench = await bundle(WORKBENCH);

/** Runs a function in a page that has had the click which lets it make sound. */
async function inPage(act, argument) {
  const page = await open(WORKBENCH_PAGE, workbench);
  await page.mouse.click(1, 1);
  return page.evaluate(act, argument);
}

test("the guide's game is 30 lines, and goes from a file to a replay that verifies", async () => {
  const guide = readFileSync(new URL("../../docs/guides/build-a-game.md", import.meta.url), "utf8");
  const [html, code] = [...guide.matchAll(/^```(?:html|ts)\n(.*?)^```$/gms)].map(
    ([, text]) => text,
  );
  expect(code.split("\n").length).toBeLessThanOrEqual(30);

  const page = await open(html, await bundle(code));
  const map = mapJson("Tiny", [{ t: 0.2, cell: 4 }]);
  const saved = page.waitForEvent("download", { timeout: 0 });
  await page.setInputFiles("input", { name: "map.json", mimeType: "", buffer: Buffer.from(map) });
  const { song } = readMapJson(map);
  const replay = verifyReplay(song, song.charts[0], readFileSync(await (await saved).path()));
  expect(replay.result.score).toBe(300);
  expect(await page.title()).toBe("Tiny: 300 (SS)");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
});

/** Silent frames at 44,100 Hz, the first of which has an Info tag with LAME's delay of 576. */
function taggedMp3() {
  const frames = Array.from({ length: 20 }, () => Buffer.alloc(417).fill("fffb9000", 0, 4, "hex"));
  frames[0].write("Info\0\0\0\0LAME3.100", 36);
  frames[0].writeUInt16BE(576 << 4, 44 + 21);
  return Buffer.concat(frames);
}

test("an MP3 starts as late as its game starts it, and samples and keysounds play", async () => {
  const files = [[...taggedMp3()], [...silentWav()]];
  const starts = await inPage(async ([mp3, wav]) => {
    const assets = new Map([
      ["a.mp3", new Uint8Array(mp3)],
      ["b.wav", new Uint8Array(wav)],
    ]);
    const song = createSong({ audio: "a.mp3", assets, source: { format: "sm" } });
    const keyed = (time) => ({
      ...createLaneNote(time, 0),
      sounds: [{ file: "b.wav", volume: 0.3 }],
    });
    const samples = [{ time: 2, file: "b.wav", volume: 0.7 }];
    const chart = lanes([keyed(1.5), keyed(1.9)], { samples });

    const mixer = new Mixer();
    await mixer.context.resume();
    const cues = [];
    const play = mixer.play.bind(mixer);
    mixer.play = (buffer, cue) => cues.push(cue) && play(buffer, cue);
    const loaded = await loadChart(song, chart, mixer);
    // Frames are given by hand, so that a busy machine cannot make a sound too late to play.
    const audio = { currentTime: 0, state: "suspended", getOutputTimestamp: () => ({}) };
    const transport = new Transport({ context: audio, play: mixer.play }, loaded, { rate: 2 });
    transport.start(0);
    audio.currentTime = 0.8;
    transport.update(performance.now());
    const zero = transport.clock.audioTimeOf(0);
    const timed = cues.splice(0).map(({ at, volume }) => [(at - zero) * 2, volume]);

    const watch = [{ time: 1.5, type: "press", lane: 0 }];
    const player = new Player(canvas, loaded, { mixer, watch, countIn: false });
    await player.once("finish");
    return { timed, keysounds: cues.filter(({ volume }) => volume === 0.3).length };
  }, files);
  expect(starts.timed).toEqual([
    [expect.closeTo((576 + 529 + 1152) / 44_100, 4), undefined],
    [expect.closeTo(2), 0.7],
  ]);
  expect(starts.keysounds).toBe(1);
});

test("a play joins a shared start late, streams its inputs, and judges live rivals as they arrive", async () => {
  const seen = await inPage(async () => {
    const chart = grid([1, 2, 3, 600].map((time) => createGridNote(time, 0, 0)));
    const aim = [{ time: 0, type: "move", x: 0, y: 0 }];
    const startAt = performance.now() - 10_000;
    const options = { startAt, canPause: false, inputs: aim };
    const player = await mountPlayer(canvas, createSong(), chart, options);
    const [slow, idle] = [player.addRival({ name: "Slow" }), player.addRival({ name: "Idle" })];
    const sent = [];
    player.on("input", (input) => sent.push(input.type));
    canvas.dispatchEvent(new PointerEvent("pointerdown"));
    dispatchEvent(new Event("blur"));

    const standings = [];
    const note = async () => {
      await player.once("frame");
      standings.push(
        [player, slow, idle].map(({ judge }) => `${judge.combo}/${judge.judged}`).join(" "),
      );
    };
    await note();
    slow.feed([{ time: 0, type: "nonsense" }, ...aim], 2.5);
    idle.feed([], 5);
    await note();
    return { standings, sent, time: player.time, colours: [slow.colour, idle.colour] };
  });
  expect(seen.standings).toEqual(["3/3 0/0 0/0", "3/3 2/2 0/3"]);
  expect(seen.sent).toEqual(["move", "click"]);
  expect(seen.time).toBeGreaterThan(9.4);
  expect(seen.colours[0]).not.toBe(seen.colours[1]);
});

test("a seek goes either way, and a play from a time leaves out the notes before it", async () => {
  const judged = await inPage(async () => {
    const chart = lanes([100, 200, 300].map((time) => createLaneNote(time, 0)));
    const watch = autoplay(createSong(), chart);
    const watched = await mountPlayer(canvas, createSong(), chart, { watch });
    watched.pause();
    const combos = [250, 150].map((time) => {
      watched.seek(time);
      return watched.judge.combo;
    });
    watched.destroy();

    const rules = { modifiers: ["mirror"], rate: 1.5 };
    const tried = await mountPlayer(canvas, createSong(), chart, { from: 200, rules });
    const start = tried.time;
    tried.seek(250);
    await until(() => tried.judge.judged === 1);
    tried.seek(199);
    const { judged, total, notes } = tried.judge;
    return { combos, start, judged, total, lane: notes[0].lane };
  });
  expect(judged).toEqual({ combos: [2, 1], start: 197.75, judged: 0, total: 2, lane: 3 });
});

test("a view draws any time without a judge, in a skin, and maps pixels back", async () => {
  const seen = await inPage(() => {
    const note = createLaneNote(50, 2, "tap");
    const song = createSong({ background: "b", source: { format: "", ruleset: "twx" } });
    const pictures = new Map([["b", squares("blue")]]);
    const view = new FieldView(
      canvas,
      { song, chart: lanes([note]), pictures },
      { skin: { tap: "#0f0" } },
    );
    const colours = [90, 49.7, 10].map((time) => {
      view.draw(49.7);
      const head = view.pixelOf(note);
      view.draw(time);
      return pixel(head).join() === "0,255,0,255";
    });
    const corner = pixel({ x: 2, y: 2 });
    const lane = view.laneAt(view.pixelOf(note));

    const cube = createGridNote(1, 3.5, -1);
    const cubes = new FieldView(canvas, { song: createSong(), chart: grid([cube]) });
    cubes.draw(1);
    return {
      colours,
      corner,
      lane,
      cell: cubes.cellAt(cubes.pixelOf(cube)),
      cube: pixel(cubes.pixelOf(cube)),
    };
  });
  expect(seen).toMatchObject({ colours: [false, true, false], corner: [0, 0, 255, 51], lane: 2 });
  expect(seen.cell).toEqual({ x: expect.closeTo(3.5), y: expect.closeTo(-1) });
  expect(seen.cube[3]).toBeGreaterThan(100);
});

test("characters sing and miss, icons follow health, and the player's voice drops out", async () => {
  const seen = await inPage(async () => {
    const pose = (x) => {
      const frame = {
        file: "sheet",
        x,
        y: 0,
        width: 10,
        height: 10,
        transform: [1, 0, 0, 1, -5, -10],
      };
      return { frames: [frame], fps: 1, loop: false };
    };
    const poses = { idle: [pose(0)], sing: { left: pose(10) }, miss: { left: pose(20) }, alt: {} };
    const sprite = {
      ...poses,
      width: 10,
      height: 10,
      pixelated: true,
      idleBeats: 2,
      singBeats: 99,
      missBeats: 99,
    };
    const singer = { name: "", icon: "icon", sprite };
    const song = createSong({
      vocals: ["me", "you"],
      playerVocals: ["me"],
      characters: { player: singer, opponent: singer },
    });
    const chart = lanes(
      [10, 20].map((time) => createLaneNote(time, 0)),
      { opponent: [createLaneNote(15, 0)] },
    );

    const mixer = new Mixer();
    const silenced = new Set();
    const tracks = song.vocals.map((name) => ({ name, delay: 0, buffer: { name, duration: 30 } }));
    mixer.play = ({ name }) => ({
      stop() {},
      mute: (isMuted) => (isMuted ? silenced.add(name) : silenced.delete(name)),
    });
    const pictures = new Map([
      ["sheet", squares("#00f", "#0f0", "#f00")],
      ["icon", squares("#0ff", "#f0f")],
    ]);
    const loaded = { song, chart, tracks, pictures, sounds: new Map(), undecodable: [] };
    const watch = [{ time: 20, type: "press", lane: 0 }];
    const player = new Player(canvas, loaded, {
      mixer,
      watch,
      rules: { ruleset: "fnf" },
      countIn: false,
    });

    const colourIn = ({ x, y, width, height }) =>
      pixel({ x: x + width / 2, y: y + height - 20 })
        .slice(0, 3)
        .join();
    const states = [];
    for (const [time, judged] of [
      [0, 0],
      [10, 1],
      [19.9, 2],
    ]) {
      player.seek(time);
      await until(() => player.judge.judged === judged);
      await player.once("frame");
      await new Promise(requestAnimationFrame);
      const { cast } = player.view.layout;
      states.push([colourIn(cast.opponent), colourIn(cast.player), ...silenced]);
    }
    player.destroy();

    const faces = [0.5, 0.1].map((health) => {
      const judge = { ...createJudge(song, chart), health };
      player.view.draw(0, { play: { judge, verdicts: new Verdicts() } });
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).includes(0xffff00ff);
    });
    return { states, faces };
  });
  expect(seen.states).toEqual([
    ["0,0,255", "0,0,255"],
    ["0,0,255", "255,0,0", "me"],
    ["0,255,0", "0,255,0"],
  ]);
  expect(seen.faces).toEqual([false, true]);
});

test.each([
  [360, 700],
  [900, 600],
])(
  "at %i×%i long words are whole, Cage is drawn, and empty health is empty",
  async (width, height) => {
    const page = await open(WORKBENCH_PAGE, workbench);
    await page.setViewportSize({ width, height });
    const seen = await page.evaluate(() => {
      const value = "A line that is far too long for any phone to show in one piece ".repeat(3);
      const events = [{ time: 0, type: "text", value, hold: 1, x: 300, color: "#0f0" }];
      const [song, chart] = [createSong({ events }), grid([createGridNote(9, 1, 1)])];
      const draw = (time, rules, health) => {
        const judge = createJudge(song, chart, rules);
        const view = new FieldView(
          canvas,
          { song, chart },
          { judge, roomForFigures: true, skin: { hold: "#00f", miss: "#00f" } },
        );
        view.draw(time, { play: { judge: { ...judge, health }, verdicts: new Verdicts() } });
        return view;
      };
      const columnsOf = (channel) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const columns = new Set();
        for (let at = 0; at < data.length; at += 4) {
          if (data[at + channel] > 200 && data[at] < 60) columns.add((at / 4) % canvas.width);
        }
        return [...columns].sort((a, b) => a - b);
      };
      draw(0.5, {}, 1);
      const words = columnsOf(1);
      const health = [1, 0].map(
        (share) => draw(3, { ruleset: "sound-space" }, share) && columnsOf(2).length,
      );
      const ring = [[], ["cage"]].map((modifiers) => {
        const off = 236 / 166 / Math.SQRT2;
        const edge = draw(3, { modifiers }, 1).pixelOf({
          x: 1 + off * 1.2,
          y: 1 + off * Math.sqrt(2 - 1.44),
        });
        return pixel(edge)[0];
      });
      return { words: [words[0], words.at(-1)], health, ring };
    });
    expect(seen.words[0]).toBeGreaterThan(4);
    expect(seen.words[1]).toBeLessThan(width - 4);
    expect(seen.health[0]).toBeGreaterThan(4);
    expect(seen.health[1]).toBe(0);
    expect(seen.ring[1]).toBeGreaterThan(seen.ring[0] + 50);
  },
);

test("with flashes reduced, no frame is much brighter or darker than the last", async () => {
  const steps = await inPage(() => {
    const events = Array.from({ length: 40 }, (_, index) => [
      { time: index / 10, type: "bg_image", file: index % 2 ? "" : "white", fade: 0, dim: 0 },
      { time: index / 10, type: "flash", value: 1 },
    ]).flat();
    const pictures = new Map([["white", squares("white")]]);
    const shown = { song: createSong({ events }), chart: grid([]), pictures };
    return [false, true].map((reduceFlashes) => {
      const view = new FieldView(canvas, shown, { reduceFlashes });
      const levels = Array.from({ length: 60 }, (_, frame) => {
        view.draw(frame / 20 - 0.2);
        return pixel({ x: 2, y: 2 })[3];
      });
      return Math.max(...levels.slice(1).map((level, frame) => Math.abs(level - levels[frame])));
    });
  });
  expect(steps[0]).toBeGreaterThan(100);
  expect(steps[1]).toBeLessThan(12);
});
