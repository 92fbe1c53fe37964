import { mediaKind } from "@rhythmkit/chart/format";
import type { Opened } from "../drafts/saver.ts";
import { savingAlert, toolBar, topBar } from "./bars.ts";
import { button } from "./controls.ts";
import { type Child, h, update } from "./dom.ts";
import { FieldPane } from "./field.ts";
import type { Host } from "./host.ts";
import { listenToKeys } from "./keyboard.ts";
import { chartsPanel } from "./panels/charts.ts";
import { addFile } from "./panels/files.ts";
import { notesPanel } from "./panels/notes.ts";
import { problemsPanel } from "./panels/problems.ts";
import { songPanel, withSongField } from "./panels/song.ts";
import { storyPanel } from "./panels/story.ts";
import { timingPanel } from "./panels/timing.ts";
import { TimelinePane } from "./timeline/timeline.ts";
import { clockTime } from "./words.ts";
import { type Tab, Workspace } from "./workspace.ts";

/** These list what is near it. */
const FOLLOWS_PLAYHEAD: Tab[] = ["Timing", "Story"];

/** Shows a song for editing. `tempoNews` is for one that was just made from its audio. */
export function showWorkspace(host: Host, opened: Opened, tempoNews?: string): Workspace {
  let isStale = true;
  let request = 0;
  const askForFrame = () => {
    if (!host.signal.aborted) request ||= requestAnimationFrame(frame);
  };
  const work: Workspace = new Workspace(host, opened, (only) => {
    isStale ||= only !== "playhead" || FOLLOWS_PLAYHEAD.includes(work.tab);
    askForFrame();
  });
  const { playback } = work;
  const field = new FieldPane(work);
  const timeline = new TimelinePane(work);
  const panels: Record<Tab, () => Child> = {
    Notes: () => notesPanel(work),
    Timing: timingPanel(work),
    Charts: chartsPanel(work),
    Song: songPanel(work),
    Story: () => storyPanel(work),
    Problems: () => problemsPanel(work),
  };

  const top = h("header", "bar top");
  const alert = h("div", { className: "bar alert", role: "alert" });
  const tools = h("div", "bar tools");
  const tabs = h("div", { className: "tabs", role: "tablist" });
  const panel = h("div", { className: "panel", role: "tabpanel" });
  const clock = h("span", "clock");
  const place = h("input", { type: "range", step: "any", ariaLabel: "Place in the song" });
  place.oninput = () => playback.scrub(work.snapped(place.valueAsNumber));

  function tabOf(tab: Tab): HTMLElement {
    const count = tab === "Problems" && work.review?.problems.length;
    const label = [tab, Boolean(count) && h("b", {}, String(count))];
    return button(label, () => work.set({ tab }), {
      role: "tab",
      ariaSelected: String(tab === work.tab),
    });
  }

  function updateControls(): void {
    update(top, topBar(work));
    update(alert, savingAlert(work));
    update(tools, toolBar(work));
    update(tabs, (Object.keys(panels) as Tab[]).map(tabOf));
    // Another tab's fields must not inherit this one's focus or scrolling.
    if (panel.ariaLabel !== work.tab) panel.replaceChildren();
    panel.ariaLabel = work.tab;
    update(panel, panels[work.tab]());
    Object.assign(place, { min: playback.start, max: playback.end });
  }

  function frame(stamp: number): void {
    request = 0;
    if (work.isTesting) return;
    playback.update(stamp, work.preferences);
    if (isStale) updateControls();
    isStale = false;
    const beat = Math.round(work.state.beats.beatAt(playback.time) * 100) / 100;
    clock.textContent = `${clockTime(playback.time)} · beat ${beat.toFixed(2)}`;
    place.valueAsNumber = playback.time;
    timeline.draw();
    field.draw();
    if (playback.isPlaying) askForFrame();
  }

  const middle = h("div", "middle", field.canvas, h("aside", {}, tabs, panel));
  const bottom = h("footer", "bar bottom", clock, place);
  host.show(h("div", "workspace", top, alert, middle, tools, timeline.canvas, bottom));
  const resizes = new ResizeObserver(askForFrame);
  for (const { canvas } of [field, timeline]) resizes.observe(canvas);
  host.signal.addEventListener("abort", () => {
    resizes.disconnect();
    cancelAnimationFrame(request);
  });
  host.onDrop = (files) => takeDrop(work, files);
  listenToKeys(work);
  if (tempoNews) {
    work.tempoNews = tempoNews;
    work.set({ tab: "Timing" });
    work.autosave.schedule();
  }
  return work;
}

/** A dropped picture becomes the cover, and dropped audio the music. */
async function takeDrop(work: Workspace, files: Map<string, Blob>): Promise<void> {
  const [[path, blob] = []] = files;
  const kind = path && mediaKind(path);
  if (!blob || !path || files.size > 1 || (kind !== "audio" && kind !== "picture")) {
    throw new Error("Drop one picture for the cover, or one audio file for the music.");
  }
  const file = new File([blob], path);
  if (kind === "audio")
    await addFile(work, "Music", kind, file, (state, name) => withSongField(state, "audio", name));
  else
    await addFile(work, "Cover", "picture", file, (state, name) =>
      withSongField(state, "cover", name),
    );
  work.set({ tab: "Song" });
}
