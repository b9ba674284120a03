export function download(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  // Some browsers read the URL only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Saves text as a file. The name `Home Guard` and the ending `army.json` give `Home-Guard.army.json`. */
export function downloadText(name: string, ending: string, text: string): void {
  const stem = name.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'my';
  download(
    `${stem}.${ending}`,
    new Blob([text], { type: ending.endsWith('json') ? 'application/json' : 'text/plain' }),
  );
}
