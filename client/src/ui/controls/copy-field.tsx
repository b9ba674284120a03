import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../text';

export function CopyField({ label, text }: { label: string; text: string }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);
  const copy = async (): Promise<void> => {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- the only way to copy on plain HTTP
      if (document.execCommand('copy')) setCopied(text);
    }
  };
  return (
    <div class="row">
      <input
        ref={input}
        type="text"
        readOnly
        aria-label={label}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" class="primary" onClick={() => void copy()}>
        {t(copied === text ? 'copied' : 'copy')}
      </button>
    </div>
  );
}
