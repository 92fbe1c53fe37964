import { expect, test } from "vitest";
import { laneChart, songOf } from "../../../../test/support/songs.ts";
import { lastSave, loadSave } from "./draft.ts";
import { Saver } from "./saver.ts";

function memoryStore() {
  const [drafts, songs, files] = [new Map(), new Map(), new Map()];
  return {
    songs,
    files,
    isFull: false,
    list: async () => [...drafts.values()],
    async write(write) {
      if (this.isFull) throw new Error("Full");
      const { id } = write.draft;
      if (drafts.get(id)?.saves.at(-1).key !== write.after) return false;
      drafts.set(id, write.draft);
      for (const [key, song] of write.songs) songs.set(id + key, structuredClone(song));
      for (const [key, bytes] of write.files) files.set(id + key, bytes.slice());
      for (const key of write.dropped) songs.delete(id + key);
      return true;
    },
    async read(id, key) {
      const stored = songs.get(id + key);
      return { stored, files: stored.files.map(([, file]) => files.get(id + file)) };
    },
  };
}

const song = songOf([laneChart([])], {
  title: "Opened",
  assets: new Map([["a.ogg", Uint8Array.of(1)]]),
});
const titled = (title, base = song) => ({ song: { ...base, title }, chartIndex: 0, time: 0 });
const titlesOf = (store, draft) =>
  Promise.all(draft.saves.map(async (save) => (await loadSave(store, draft, save)).song.title));

test("a draft keeps the song as opened, five earlier versions and the present, and each file once", async () => {
  const store = memoryStore();
  let minute = 0;
  const saver = new Saver(store, { song }, () => minute * 60_000);
  for (; minute < 20; minute++) await saver.save(titled(String(minute)));
  expect(await titlesOf(store, saver.draft)).toEqual(["Opened", "9", "11", "13", "15", "17", "19"]);
  expect([store.songs.size, store.files.size]).toEqual([7, 1]);
  expect((await loadSave(store, saver.draft)).song).toEqual(titled("19").song);
});

test("a version that was asked for outlasts the next save", async () => {
  const store = memoryStore();
  const saver = new Saver(store, { song }, () => 0);
  await Promise.all([
    saver.save(titled("a")),
    saver.save(titled("b"), true),
    saver.save(titled("c")),
    saver.save(titled("d")),
  ]);
  expect(await titlesOf(store, saver.draft)).toEqual(["Opened", "b", "d"]);
});

test("of two tabs on one draft, the later to save gets a whole draft of its own", async () => {
  const store = memoryStore();
  const first = new Saver(store, { song });
  await first.save(titled("shared"));
  const opened = { ...(await loadSave(store, first.draft)), draft: first.draft };
  const second = new Saver(store, opened);
  expect(await first.save(titled("first"))).toBe("saved");
  expect(await second.save(titled("second", opened.song))).toBe("forked");
  expect(await second.save(titled("second again", opened.song))).toBe("saved");
  const songs = await Promise.all(
    (await store.list()).map(async (draft) => (await loadSave(store, draft)).song),
  );
  expect(songs).toEqual([titled("first").song, titled("second again").song]);
});

test("a failed save spoils nothing for the next", async () => {
  const store = Object.assign(memoryStore(), { isFull: true });
  const saver = new Saver(store, { song });
  await expect(saver.save(titled("a"))).rejects.toThrow("Full");
  store.isFull = false;
  await saver.save(titled("b"));
  expect(await saver.load(lastSave(saver.draft))).toEqual(titled("b").song);
});

test("a draft from a later release is refused", async () => {
  const draft = { version: 2, id: "a", title: "Later", saves: [{ key: "b" }] };
  await expect(loadSave(memoryStore(), draft)).rejects.toThrow("newer editor");
});
