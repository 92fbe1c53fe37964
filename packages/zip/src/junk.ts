const JUNK = /(^|[/\\])(__MACOSX[/\\]|\.git[/\\]|\._|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/i;

/** Whether a path is something that a file manager or version control leaves in a folder. */
export function isJunk(path: string): boolean {
  return JUNK.test(path);
}
