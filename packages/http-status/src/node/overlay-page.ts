const STYLE = `
  html { font: 600 20px/1.2 system-ui, sans-serif; color: #fff; }
  body { margin: 0; overflow: hidden; }
  main {
    position: fixed; left: 1rem; bottom: 1rem; box-sizing: border-box;
    width: min(28rem, 100vw - 2rem); padding: 0.8rem;
    display: grid; grid-template-columns: 6rem minmax(0, 1fr); gap: 0.6rem 0.8rem;
    background: #12101ae6; border-radius: 0.8rem; font-variant-numeric: tabular-nums;
    opacity: 0; visibility: hidden; transition: opacity 0.3s, visibility 0.3s;
  }
  main.playing { opacity: 1; visibility: visible; }
  img { width: 6rem; height: 6rem; border-radius: 0.4rem; object-fit: cover; }
  section { display: flex; flex-direction: column; }
  h1, p { margin: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  h1 { font-size: 1.1rem; line-height: 1.5rem; }
  p, small, footer { font-size: 0.75rem; line-height: 1rem; font-weight: 500; color: #c5c0d6; }
  div, footer { display: flex; gap: 0.8rem; }
  div { margin-top: auto; align-items: baseline; white-space: nowrap; }
  #accuracy { font-size: 1.7rem; line-height: 1; }
  #rank { margin-right: auto; color: #ffd166; }
  footer { grid-column: 1 / -1; align-items: center; }
  #state { color: #ffd166; }
  #state:empty { display: none; }
  progress { flex: 1; height: 0.3rem; appearance: none; border: 0; background: #ffffff30; }
  progress::-webkit-progress-bar { background: none; }
  progress::-webkit-progress-value { background: #ff5c7a; }
  progress::-moz-progress-bar { background: #ff5c7a; }
`;

// It reads nothing but the public protocol, so it also works with Beat Saber itself.
const SCRIPT = `
  const element = (id) => document.getElementById(id);
  const show = (id, text) => { element(id).textContent = text; };
  const clock = (ms) =>
    Math.floor(ms / 60000) + ":" + String(Math.floor(ms / 1000) % 60).padStart(2, "0");
  let beatmap = null;
  let endedAt = null;
  // The game may be on another computer, whose clock differs from this one's.
  let clockAhead = 0;

  function showBeatmap() {
    element("card").classList.toggle("playing", beatmap !== null);
    if (!beatmap) return;
    const list = (...parts) => parts.filter(Boolean).join(" \\u00b7 ");
    show("title", beatmap.songName + " " + beatmap.songSubName);
    show("artist", beatmap.songAuthorName);
    show("chart", list(beatmap.difficulty, beatmap.levelAuthorName));
    show("state", beatmap.paused === null ? "" : "Paused");
    element("cover").src = "data:image/png;base64," + (beatmap.songCover ?? "");
  }

  function showPerformance({ score, currentMaxScore, rank, combo }) {
    const accuracy = currentMaxScore > 0 ? score / currentMaxScore : 1;
    show("accuracy", (accuracy * 100).toFixed(2) + "%");
    show("rank", currentMaxScore > 0 ? rank : "");
    show("combo", combo);
  }

  function showTime() {
    if (!beatmap) return;
    const now = endedAt ?? beatmap.paused ?? Date.now() + clockAhead;
    const played = Math.min(Math.max(now - (beatmap.start ?? now), 0), beatmap.length);
    show("time", clock(played) + " / " + clock(beatmap.length));
    element("progress").value = played / (beatmap.length || 1);
  }

  function receive({ event, time, status }) {
    if (event === "hello") clockAhead = time - Date.now();
    if (event === "hello" || event === "songStart") endedAt = null;
    if ("beatmap" in status) {
      beatmap = status.beatmap;
      showBeatmap();
    }
    if (status.performance) showPerformance(status.performance);
    if (event === "finished" || event === "failed") {
      endedAt = time;
      show("state", event === "failed" ? "Failed" : "Finished");
    }
    showTime();
  }

  function connect() {
    const socket = new WebSocket("ws://" + location.host + "/socket");
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onclose = () => {
      beatmap = null;
      showBeatmap();
      setTimeout(connect, 2000);
    };
  }

  connect();
  setInterval(showTime, 200);
`;

/** A card for an OBS browser source: transparent, and hidden between songs. */
export const OVERLAY_PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>rhythmkit overlay: appears when a song starts</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
<main id="card">
  <img id="cover" alt="">
  <section>
    <h1 id="title"></h1>
    <p id="artist"></p>
    <p id="chart"></p>
    <div>
      <b id="accuracy"></b>
      <b id="rank"></b>
      <span><b id="combo"></b> <small>combo</small></span>
    </div>
  </section>
  <footer>
    <progress id="progress" value="0"></progress>
    <span id="state"></span>
    <span id="time"></span>
  </footer>
</main>
<script>${SCRIPT}</script>
</html>
`;
