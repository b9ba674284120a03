import {
  MAX_FILE_BYTES,
  readFileContent,
  type FileContent,
  type Refusal,
  type Result,
} from '@tabletop-tanks/shared';
import type { VNode } from 'preact';

export function FileButton({
  label,
  onRead,
}: {
  label: string;
  onRead: (content: Result<FileContent, Refusal>) => void;
}): VNode {
  const read = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    const bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
    // Otherwise choosing the same file again, once mended, would do nothing.
    input.value = '';
    onRead(readFileContent(bytes));
  };
  return (
    <label class="button">
      {label}
      <input type="file" class="unseen" onChange={(event) => void read(event.currentTarget)} />
    </label>
  );
}
