const WIDE =
  /^[\p{Emoji_Presentation}\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]/u;
const INVISIBLE = /^[\p{Mn}\p{Me}\p{Cf}]/u;

function cellsOf(character: string): number {
  if (INVISIBLE.test(character)) return 0;
  return WIDE.test(character) ? 2 : 1;
}

/** The columns that text takes in a terminal, where Chinese, Japanese and Korean take two each. */
export function widthOf(text: string): number {
  let width = 0;
  for (const character of text) width += cellsOf(character);
  return width;
}

/** Cuts text to a width, ending it with an ellipsis if anything was cut. */
export function truncate(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let kept = "";
  let used = 1;
  for (const character of text) {
    used += cellsOf(character);
    if (used > width) break;
    kept += character;
  }
  return `${kept}…`;
}

/** Breaks text at spaces. `lead` starts the first line, and the others are indented to match. */
export function wrap(lead: string, text: string, width: number): string {
  const indent = widthOf(lead);
  const lines: string[] = [];
  let used = Infinity;
  for (const word of text.split(" ")) {
    used += 1 + widthOf(word);
    if (lines.length > 0 && used <= width) {
      lines[lines.length - 1] += ` ${word}`;
    } else {
      lines.push(word);
      used = indent + widthOf(word);
    }
  }
  return lead + lines.join(`\n${" ".repeat(indent)}`);
}

/** 1234 as "1,234", whatever the machine's locale. */
export function grouped(value: number): string {
  return value.toLocaleString("en-US");
}

/** "1 song", "1,234 songs". */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Seconds as "2:05". */
export function clock(seconds: number): string {
  const whole = Math.round(Math.abs(seconds));
  const sign = seconds <= -0.5 ? "-" : "";
  return `${sign}${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
