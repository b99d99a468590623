export interface PickOptions {
  multiple?: boolean;
  webkitdirectory?: boolean;
}

/** Opens the browser's file dialog. Nothing happens if the user cancels it. */
export function pickFiles(options: PickOptions, onPick: (files: File[]) => void): void {
  const input: HTMLInputElement = Object.assign(document.createElement('input'), options, {
    type: 'file',
    hidden: true,
  });
  input.onchange = () => {
    onPick([...input.files!]);
    input.remove();
  };
  input.oncancel = () => input.remove();
  // Safari drops the events of an input that is not in the page.
  document.body.append(input);
  input.click();
}

export function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
