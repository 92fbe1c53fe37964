/** Starts the name of the hidden folder in which a song is written before it is moved into place. */
export const STAGING_PREFIX = ".rhythmkit-";

const JUNK_FOLDER = /(^|[/\\])(__MACOSX|\.git|\.rhythmkit-[a-z\d]+)[/\\]/i;
const JUNK_FILE = /(^|[/\\])(\._|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/i;

/**
 * Whether a path is something that a file manager, version control or an unfinished conversion
 * leaves in a folder. End a folder's path with a slash.
 */
export function isJunk(path: string): boolean {
  return JUNK_FOLDER.test(path) || JUNK_FILE.test(path);
}
