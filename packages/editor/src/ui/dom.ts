export type Child = HTMLElement | string | false | undefined | Child[];
type Properties<Tag extends keyof HTMLElementTagNameMap> = Partial<
  Omit<HTMLElementTagNameMap[Tag], "style" | "innerHTML" | "outerHTML">
>;

const propertiesOf = new WeakMap<Node, Record<string, unknown>>();

const flatten = (child: Child): (HTMLElement | string)[] =>
  Array.isArray(child) ? child.flatMap(flatten) : child ? [child] : [];

/** Makes an element. Strings become text nodes, so nothing in a chart can become markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  given: string | Properties<Tag> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  const properties = typeof given === "string" ? { className: given } : given;
  element.append(...flatten(children));
  propertiesOf.set(element, properties);
  return Object.assign(element, properties);
}

/**
 * Makes `parent` hold what these new children describe. Elements that are there already are brought
 * up to date and not replaced, so that the focus, an open menu and a click under way all survive.
 */
export function update(parent: Element, ...children: Child[]): void {
  updateNodes(parent, [...h("div", {}, children).childNodes]);
}

function updateNodes(parent: Element, wanted: ChildNode[]): void {
  const present = [...parent.childNodes];
  for (const surplus of present.slice(wanted.length)) surplus.remove();
  wanted.forEach((node, index) => {
    const old = present[index];
    if (!old) parent.append(node);
    else if (shapeOf(old) !== shapeOf(node)) old.replaceWith(node);
    else if (old instanceof HTMLElement) updateElement(old, node as HTMLElement);
    else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  });
}

function shapeOf(node: Node): string {
  const properties = propertiesOf.get(node) ?? {};
  return `${node.nodeName} ${properties.type} ${Object.keys(properties)}`;
}

function updateElement(element: HTMLElement, wanted: HTMLElement): void {
  const before = propertiesOf.get(element) ?? {};
  const after = propertiesOf.get(wanted) ?? {};
  updateNodes(element, [...wanted.childNodes]);
  const isTypedIn = element.matches("input:is([type=text], [type=number]):focus");
  for (const [name, value] of Object.entries(after)) {
    // The user changes these two behind our back.
    const isLive = name === "checked" || (name === "value" && !isTypedIn);
    const present = isLive ? Reflect.get(element, name) : before[name];
    if (present !== value) Reflect.set(element, name, value);
  }
  propertiesOf.set(element, after);
}

export function pickFiles(properties: Properties<"input">, onPick: (files: File[]) => void): void {
  const input = h("input", { type: "file", ...properties });
  input.onchange = () => input.files?.length && onPick([...input.files]);
  input.click();
}

export const bytesOf = async (file: Blob) => new Uint8Array(await file.arrayBuffer());

export function download(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** What is typed in a field counts once the field is left, so leave it before anything else changes. */
export function finishTyping(beside: Node): void {
  (beside.getRootNode() as ShadowRoot).querySelector<HTMLElement>("input:focus")?.blur();
}
