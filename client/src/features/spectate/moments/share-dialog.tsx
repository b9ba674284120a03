import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Outcome } from '@tabletop-tanks/shared/engine/ending';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { shareUrl } from '../../../data/net/share-url';
import { t as common } from '../../../text';
import { loadFonts, paintCanvas } from '../../../ui/canvas';
import {
  CopyField,
  Dialog,
  download,
  IconButton,
  LoadingLine,
  Problem,
  useLoaded,
} from '../../../ui/controls';
import { captionOf, moveInWords } from '../../battle/move-list';
import { resultInWords } from '../../battle/result';
import { namesAt, type ShownMatch } from '../../battle/shown-match';
import { t } from '../text';
import { clipOf, killsIn } from './clips';
import { encodeGif } from './encode-gif';
import { film } from './film';
import './moments.css';
import { resultArt } from './result-picture';

interface ShareProps {
  readonly shown: ShownMatch;
  readonly code: string;
}

/** Shares one moment, or without `seq` a finished match. */
export function ShareDialog({
  onClose,
  ...props
}: ShareProps & { seq?: number; onClose: () => void }): VNode {
  const { view, timeline } = props.shown;
  const [seq, setSeq] = useState(props.seq);
  const last = timeline.history.steps.value.at(-1);
  const outcome = last && view.module.rules.outcome(last.after);
  return (
    <Dialog title={common(seq ? 'share-this' : 'share')} onClose={onClose}>
      {seq ? (
        <Moment key={seq} {...props} seq={seq} />
      ) : outcome ? (
        <Result {...props} outcome={outcome} onMoment={setSeq} />
      ) : (
        <LoadingLine />
      )}
    </Dialog>
  );
}

function SharedLink({ label, path }: { label: string; path: string }): VNode | null {
  const link = useLoaded(() => shareUrl(path));
  return link ? <CopyField label={label} text={link} /> : null;
}

function Moment({ shown, code, seq }: ShareProps & { seq: number }): VNode {
  const steps = shown.timeline.history.steps.peek();
  const made = useMadeFile(`${code}-${seq}.gif`, async (stopping) => {
    const caption = [...namesAt(shown, seq), common('product')].join(' · ');
    return encodeGif(
      await film(shown, clipOf(shown.view.module.rules, steps, seq), caption, stopping),
      stopping,
    );
  });
  return (
    <>
      {made ? (
        <img class="shared-picture gif" src={made.url} alt={moveInWords(shown, at(steps, seq - 1))} />
      ) : (
        <div class="shared-picture gif" role="status">
          {made === null ? <Problem text={t('gif-failed')} /> : t('making-gif')}
        </div>
      )}
      <FileButtons made={made} save={t('save-gif')} />
      <SharedLink label={t('moment-link')} path={`m/${code}/moments/${seq}`} />
    </>
  );
}

function Result({
  shown,
  code,
  outcome,
  onMoment,
}: ShareProps & { outcome: Outcome; onMoment: (seq: number) => void }): VNode {
  const made = useMadeFile(`${code}.png`, async () => {
    await loadFonts();
    const { box, paint } = resultArt(shown, outcome);
    return new Promise((resolve, reject) =>
      paintCanvas(box, 1, paint).toBlob((blob) => (blob ? resolve(blob) : reject(new Error('No picture')))),
    );
  });
  const kills = killsIn(shown.view.story, shown.timeline.history.steps.value);
  return (
    <>
      <img
        class="shared-picture"
        width="1200"
        height="630"
        src={made?.url}
        alt={resultInWords({ ...shown, ownSeats: [] }, outcome)}
      />
      <FileButtons made={made} save={t('save-picture')} />
      <div class="row spread">
        <h3>{t('highlights')}</h3>
        <Link href={`/m/${code}/highlights`} class="button">
          {common('watch')}
        </Link>
      </div>
      <SharedLink label={t('highlights-link')} path={`m/${code}/highlights`} />
      {kills.length > 0 && <h3>{t('kills')}</h3>}
      <ul class="stack tight">
        {kills.map((step) => (
          <li key={step.entry.seq} class="row spread">
            <small>{captionOf(shown, step)}</small>
            <IconButton icon="share" label={common('share-this')} onClick={() => onMoment(step.entry.seq)} />
          </li>
        ))}
      </ul>
    </>
  );
}

interface MadeFile {
  readonly file: File;
  readonly url: string;
}

/** Undefined while the file is being made, and null if that failed. */
function useMadeFile(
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

function FileButtons({ made, save }: { made: MadeFile | null | undefined; save: string }): VNode {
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
