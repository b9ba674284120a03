import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { download } from '../../../ui/controls';
import { t } from '../text';

export interface MadeFile {
  readonly file: File;
  readonly url: string;
}

/** Undefined while the file is being made, and null if that failed. */
export function useMadeFile(
  name: string,
  make: (stopping: AbortSignal) => Promise<Blob>,
): MadeFile | null | undefined {
  const [made, setMade] = useState<MadeFile | null>();
  useEffect(() => {
    const stopping = new AbortController();
    make(stopping.signal).then(
      (blob) =>
        setMade({ file: new File([blob], name, { type: blob.type }), url: URL.createObjectURL(blob) }),
      () => setMade(null),
    );
    return () => stopping.abort();
  }, []);
  useEffect(() => (made ? () => URL.revokeObjectURL(made.url) : undefined), [made]);
  return made;
}

export function FileButtons({ made, save }: { made: MadeFile | null | undefined; save: string }): VNode {
  const files = made ? [made.file] : [];
  return (
    <div class="row wrap fill">
      <button disabled={!made} onClick={() => made && download(made.file.name, made.file)}>
        {save}
      </button>
      {made && 'canShare' in navigator && navigator.canShare({ files }) && (
        // This rejects only when the player dismisses the share sheet.
        <button onClick={() => void navigator.share({ files }).catch(() => undefined)}>
          {t('send-file')}
        </button>
      )}
    </div>
  );
}
