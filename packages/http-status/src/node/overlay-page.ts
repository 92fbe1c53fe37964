const STYLE = `
  html { font: 600 20px/1.2 system-ui, sans-serif; color: #fff; }
  body { margin: 0; overflow: hidden; }
  main {
    position: fixed; left: 1rem; bottom: 1rem; box-sizing: border-box;
    width: min(28rem, 100vw - 2rem); padding: 0.8rem;
    display: grid; grid-template-columns: 6rem minmax(0, 1fr); gap: 0.4rem 0.8rem;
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
  #score { margin-right: auto; font-size: 1.7rem; line-height: 1; }
  #rank { font-size: 1.3rem; line-height: 1; color: #ffd166; }
  #figures, footer { grid-column: 1 / -1; }
  #ex { margin-right: auto; }
  footer { align-items: center; }
  #health { color: #ff8fa3; }
  #state { color: #ffd166; }
  #state:empty, #health:empty { display: none; }
  progress { flex: 1; min-width: 0; height: 0.3rem; appearance: none; border: 0; background: #ffffff30; }
  progress::-webkit-progress-bar { background: none; }
  progress::-webkit-progress-value { background: #5ee7ff; }
  progress::-moz-progress-bar { background: #5ee7ff; }
`;

// Beyond the protocol it reads only `own`, which it can do without.
const SCRIPT = `
  const element = (id) => document.getElementById(id);
  const show = (id, text) => { element(id).textContent = text; };
  const clock = (ms) =>
    Math.floor(ms / 60000) + ":" + String(Math.floor(ms / 1000) % 60).padStart(2, "0");
  let beatmap = null;
  let performance = null;
  let own;
  let ending = null;
  // The game may be on another computer, whose clock differs from this one's.
  let clockAhead = 0;

  function showBeatmap() {
    element("card").classList.toggle("playing", beatmap !== null);
    if (!beatmap) return;
    const list = (...parts) => parts.filter(Boolean).join(" \\u00b7 ");
    show("title", beatmap.songName + " " + beatmap.songSubName);
    show("artist", beatmap.songAuthorName);
    show("chart", list(beatmap.difficulty, beatmap.levelAuthorName));
    element("cover").src = "data:image/png;base64," + (beatmap.songCover ?? "");
  }

  function showPerformance() {
    if (!beatmap || !performance) return;
    const { score, currentMaxScore, rank, combo, maxCombo, softFailed } = performance;
    const percent = (share) => (share * 100).toFixed(2) + "%";
    show("score", Math.round(own?.score ?? score).toLocaleString("en"));
    show("accuracy", percent(currentMaxScore > 0 ? score / currentMaxScore : 1));
    show("ex", own?.exScore === undefined ? "" : "EX " + percent(own.exScore));
    show("rank", currentMaxScore > 0 ? (own?.rank ?? rank) : "");
    show("combo", (ending ? maxCombo : combo).toLocaleString("en"));
    show("combo-label", ending ? "longest combo" : "combo");
    show("health", softFailed || ending?.event === "failed" ? "Health ran out" : "");
    if (ending) show("state", ending.event === "failed" ? "Failed" : "Finished");
    else show("state", beatmap.paused === null ? "" : "Paused");
  }

  function showTime() {
    if (!beatmap) return;
    const now = ending?.time ?? beatmap.paused ?? Date.now() + clockAhead;
    const played = Math.min(Math.max(now - (beatmap.start ?? now), 0), beatmap.length);
    show("time", clock(played) + " / " + clock(beatmap.length));
    element("progress").value = played / (beatmap.length || 1);
  }

  function receive(message) {
    const { event, time, status } = message;
    if (event === "hello") clockAhead = time - Date.now();
    if (event === "hello" || event === "songStart") ending = null;
    if (event === "finished" || event === "failed") ending = message;
    if ("beatmap" in status) {
      beatmap = status.beatmap;
      showBeatmap();
    }
    if (status.performance) {
      performance = status.performance;
      own = message.own;
    }
    showPerformance();
    showTime();
  }

  function connect() {
    const socket = new WebSocket("ws://" + location.host + "/socket?own");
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
      <b id="score"></b>
      <b id="rank"></b>
    </div>
  </section>
  <div id="figures">
    <b id="accuracy"></b>
    <small id="ex"></small>
    <span><b id="combo"></b> <small id="combo-label"></small></span>
  </div>
  <footer>
    <progress id="progress" value="0"></progress>
    <span id="health"></span>
    <span id="state"></span>
    <span id="time"></span>
  </footer>
</main>
<script>${SCRIPT}</script>
</html>
`;
