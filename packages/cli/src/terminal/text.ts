import measure from "fast-string-truncated-width";

/** The columns that text takes in a terminal, where Chinese, Japanese and Korean take two each. */
export function widthOf(text: string): number {
  return measure(text).width;
}

/** Cuts text to a width, ending it with an ellipsis if anything was cut. */
export function truncate(text: string, width: number): string {
  const { truncated, index } = measure(text, { limit: width, ellipsis: "…" });
  return truncated ? `${text.slice(0, index)}…` : text;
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
