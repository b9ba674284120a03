import { signal } from '@preact/signals';
import { useLocation } from 'wouter-preact';
import { useWindowEvent } from '../../ui/controls';

/** The replay file that was last dropped or chosen. */
export const replayFile = signal<File | null>(null);

/** Lets a replay file be dropped on any page. */
export function DropZone(): null {
  const [location, navigate] = useLocation();
  useWindowEvent(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  useWindowEvent('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    replayFile.value = file;
    if (location !== '/replay') navigate('/replay');
  });
  return null;
}
