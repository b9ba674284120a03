import { MAX_FILE_BYTES, type TextFile } from '@tabletop-tanks/shared/files/content';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';

/** Reads at most one byte past the limit, which is enough to refuse a larger file. */
export async function readFile(file: File, limit = MAX_FILE_BYTES): Promise<TextFile> {
  const { decodeFile } = await import('@tabletop-tanks/shared/files/decode');
  return decodeFile(new Uint8Array(await file.slice(0, limit + 1).arrayBuffer()), limit);
}

/** Takes files dropped on the page, which would otherwise be opened as replays. */
export function useDroppedFile(onRead: (file: TextFile) => void): void {
  useEffect(() => {
    const take = (event: DragEvent): void => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      void readFile(file).then(onRead);
    };
    document.addEventListener('drop', take);
    return () => document.removeEventListener('drop', take);
  }, [onRead]);
}

export function FileButton({
  label,
  limit,
  onRead,
}: {
  label: string;
  limit?: number;
  onRead: (file: TextFile) => void;
}): VNode {
  const read = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    const content = await readFile(file, limit);
    // Otherwise choosing the same file again would fire no event.
    input.value = '';
    onRead(content);
  };
  return (
    <label class="button">
      {label}
      <input type="file" class="unseen" onChange={(event) => void read(event.currentTarget)} />
    </label>
  );
}
