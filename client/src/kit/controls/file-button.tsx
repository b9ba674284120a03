import { MAX_FILE_BYTES } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';

/** One byte past the limit is enough to refuse a larger file. */
async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
}

/** While this is in use, a dropped file comes here, and is not taken for a replay. */
export function useDroppedFile(onRead: (bytes: Uint8Array) => void): void {
  useEffect(() => {
    const take = (event: DragEvent): void => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      void bytesOf(file).then(onRead);
    };
    document.addEventListener('drop', take);
    return () => document.removeEventListener('drop', take);
  }, [onRead]);
}

export function FileButton({ label, onRead }: { label: string; onRead: (bytes: Uint8Array) => void }): VNode {
  const read = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    const bytes = await bytesOf(file);
    // Otherwise choosing the same file again, once mended, would do nothing.
    input.value = '';
    onRead(bytes);
  };
  return (
    <label class="button">
      {label}
      <input type="file" class="unseen" onChange={(event) => void read(event.currentTarget)} />
    </label>
  );
}
