// The keyboard's shortcuts, and which keys a control keeps for itself.

/** Whether the focus was last moved by Tab, and not by a click. */
let tabbed = false;
addEventListener("keydown", ({ key }) => {
  tabbed ||= key === "Tab";
});
addEventListener("pointerdown", () => {
  tabbed = false;
});

function keeps(control: Element, key: string): boolean {
  if (key === "Escape") return false;
  if (control.matches('input:not([type="range"])')) return true;
  if (key === " ") return tabbed && control.matches("button, select");
  return key.startsWith("Arrow") && control.matches("input, select");
}

/** Calls `handle` for keys that no control or shortcut has a use for. It returns whether it had one. */
export function onKeys(handle: (key: string, event: KeyboardEvent) => boolean): void {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || keeps(event.target as Element, event.key)) return;
    if (handle(event.key, event)) event.preventDefault();
  });
}
