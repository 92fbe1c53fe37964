/** Colours, controls and dialogs. A finger gets taller controls than a mouse. */
export const BASE_STYLES = `
:host { display: block; height: 100%; }
.editor {
  --ink: #0b0b16; --raised: #14142a; --text: #f1f1fa; --dim: #b1b1c9; --cyan: #5ee7ff;
  --gold: #ffd75e; --red: #ff7d95; --surface: #ffffff10; --line: #ffffff26; --control: 32px;
  position: relative; height: 100%; overflow: hidden; outline: none; container-type: size;
  background: var(--ink); color: var(--text); color-scheme: dark; accent-color: var(--cyan);
  font: 14px / 1.35 system-ui, sans-serif; overflow-wrap: anywhere;
}
@media (pointer: coarse) { .editor { --control: 40px; } }
* { box-sizing: border-box; margin: 0; min-width: 0; scrollbar-width: thin; }
:is(button, input, select):focus-visible { outline: 2px solid white; outline-offset: -1px; }
h3 { color: var(--dim); font-size: 11px; letter-spacing: 0.1em; text-transform: uppercase; }
small, .note { color: var(--dim); font-size: 12.5px; }
.news { color: var(--gold); font-size: 13px; }
.note:empty, .news:empty, .failed:empty, .cards:empty { display: none; }
.failed { color: var(--red); }
progress { width: 100%; }

button, select, input:is([type=text], [type=number]) {
  min-height: var(--control); padding: 0 10px; border: 1px solid var(--line); border-radius: 8px;
  background: var(--surface); color: inherit; font: inherit; text-overflow: ellipsis;
}
input:is([type=text], [type=number]) { width: 100%; background: #00000050; appearance: textfield; }
input::-webkit-inner-spin-button { display: none; }
select { padding: 0 4px; }
option { background: var(--ink); }
button {
  min-width: var(--control); font-weight: 600; white-space: nowrap; cursor: pointer;
  touch-action: manipulation; user-select: none;
  &:hover { border-color: var(--dim); }
  &:disabled { opacity: 0.4; pointer-events: none; }
  &[aria-pressed=true] { border-color: var(--cyan); background: #5ee7ff28; color: var(--cyan); }
  &.primary, &.danger { border-color: transparent; background: var(--cyan); color: var(--ink); }
  &.danger { background: var(--red); }
  &.quiet, &.link { flex: none; border-color: transparent; background: none; color: var(--dim); }
  &.quiet:hover { color: var(--text); }
  &.link { color: var(--cyan); font-weight: 400; }
}

section, .cards { display: grid; gap: 7px; }
.row { display: flex; flex-wrap: wrap; align-items: end; gap: 6px; }
.row > .row { flex: 1 0 100%; }
.field {
  display: grid; flex: 1 1 96px; gap: 2px;
  & > span { color: var(--dim); font-size: 12px; white-space: nowrap; }
  &.choice { flex-basis: auto; }
  &.wide { flex-basis: 160px; }
}
.check { display: flex; align-items: center; gap: 8px; min-height: var(--control); }
.check input { flex: none; width: 17px; height: 17px; }
.file { display: flex; & > :first-child { flex: 1; overflow: hidden; font-weight: 400; text-align: left; } }
.list {
  display: grid; gap: 6px; padding: 0; list-style: none;
  & li { display: flex; }
  & li > :first-child { display: grid; flex: 1; padding: 8px 12px; text-align: left; white-space: normal; }
  & small { font-weight: 400; }
}
.card {
  padding: 0 10px 10px; border-radius: 10px; background: var(--surface);
  & header { display: flex; align-items: center; margin-right: -8px; }
  & .link { margin-right: auto; }
}

dialog {
  width: min(560px, 94vw); max-height: 92vh; margin: auto; padding: 14px 20px 20px;
  border: 1px solid var(--line); border-radius: 14px; background: var(--raised); color: inherit;
  &:has(.help) { width: min(1000px, 94vw); }
  &::backdrop { background: #000000a0; }
  & > header { display: flex; justify-content: space-between; align-items: center; margin-bottom: 10px; }
  & .body, & .report { display: grid; gap: 12px; }
  & .primary { overflow: hidden; }
}
.report {
  & ul { display: grid; gap: 6px; padding-left: 12px; border-left: 3px solid var(--line); list-style: none; }
  & ul.unplayable { border-color: var(--red); }
  & ul.play { border-color: var(--gold); }
  & small { display: block; }
}
.help {
  columns: 400px; column-gap: 28px;
  & section { margin-bottom: 14px; break-inside: avoid; }
  & dl { display: grid; grid-template-columns: 42% 1fr; gap: 4px 10px; }
  & dt { display: flex; flex-wrap: wrap; align-items: start; gap: 2px; }
  & kbd { padding: 1px 4px; border-radius: 4px; background: var(--line); font: 12px system-ui, sans-serif; }
}
`;
