const KEY = "open-draft";

/** The draft that this tab was editing before it was reloaded. */
export function openDraft(): string | undefined {
  try {
    return sessionStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export function setOpenDraft(id: string | undefined): void {
  try {
    if (id) sessionStorage.setItem(KEY, id);
    else sessionStorage.removeItem(KEY);
  } catch {
    // Where storage is refused, a reload leads to the menu.
  }
}
