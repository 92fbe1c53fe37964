/** Where things go on the start page and around an open song. */
export const SCREEN_STYLES = `
.screen, .start, .workspace { height: 100%; }
.start { overflow: auto; background: radial-gradient(120% 90% at 60% 0%, #231763, transparent 75%); }
.page {
  --control: 44px; display: grid; gap: 20px; max-width: 680px; margin: auto; padding: 20px; font-size: 16px;
  & > header { display: flex; align-items: center; gap: 8px; }
  & h1 { font-size: 26px; }
}
.drop-zone {
  display: grid; gap: 14px; padding: 36px 28px; border: 2px dashed var(--line); border-radius: 16px;
  & p { color: var(--dim); }
}

.workspace { display: flex; flex-direction: column; overflow: hidden auto; }
.bar { display: flex; flex: none; flex-wrap: wrap; align-items: center; gap: 6px 14px; padding: 6px 10px; background: var(--raised); }
.group { display: flex; align-items: center; gap: 4px; }
.top {
  gap: 6px 8px;
  & .names { display: grid; flex: 1 1 110px; line-height: 1.2; }
  & .names > * { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  & h1 { font-size: 16px; }
  & select { max-width: 22cqw; }
  & .saving { flex: none; width: 78px; padding-right: 4px; text-align: right; white-space: nowrap; }
}
.alert { background: #4a1424; &:empty { display: none; } }
.tools .play { width: 66px; }
.bottom {
  padding-block: 0;
  & .clock { width: 190px; height: 19px; contain: strict; font-variant-numeric: tabular-nums; white-space: nowrap; }
  & input { flex: 1; height: var(--control); }
}
canvas { display: block; touch-action: none; user-select: none; }
.timeline { flex: none; width: 100%; height: min(94px + var(--rows, 4) * var(--control), 40cqh); }
.middle { display: grid; flex: 1; grid-template: minmax(0, 1fr) / 1fr clamp(360px, 32cqw, 460px); min-height: 220px; }
.field-view { width: 100%; height: 100%; }
aside { display: flex; flex-direction: column; border: solid var(--line); border-width: 1px 0 1px 1px; }
.tabs {
  display: flex; flex: none; border-bottom: 1px solid var(--line);
  & button { flex: auto; min-height: max(var(--control), 36px); padding: 0 2px; font-size: 13px; border: 0; border-radius: 0; background: none; color: var(--dim); }
  & [aria-selected=true] { box-shadow: inset 0 -2px var(--cyan); color: var(--text); }
  & b { margin-left: 2px; padding: 0 4px; border-radius: 9px; background: var(--gold); color: var(--ink); font-size: 11px; }
}
.panel { display: grid; flex: 1; align-content: start; gap: 14px; padding: 10px 12px; overflow: hidden auto; }
.cover { width: 52px; height: 52px; border-radius: 8px; object-fit: cover; }
@container (width < 900px) {
  .top { gap: 6px 4px; & .names { flex-basis: 60px; } & select { max-width: 17cqw; } & button { padding: 0 7px; } }
}
@container (width < 620px) {
  .middle { flex: none; grid-template: 240px 260px / 1fr; }
  .top select { max-width: 40cqw; }
}

.test {
  position: absolute; inset: 0; background: var(--ink);
  & canvas { width: 100%; height: 100%; }
  & button { position: absolute; bottom: 10px; left: 10px; background: var(--raised); }
}
.notice {
  position: absolute; top: 64px; left: 12px; max-width: min(420px, 100% - 24px, max(100% - 384px, 280px));
  padding: 8px 14px; border: 1px solid var(--gold); border-radius: 10px; background: #2a2410; pointer-events: none;
  &:empty { opacity: 0; }
}
`;
