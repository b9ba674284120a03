import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { useLocation } from 'wouter-preact';

/** The replay file that was last dropped or chosen. */
export const replayFile = signal<File | null>(null);

/** Lets a replay file be dropped on any page. */
export function DropZone(): null {
  const [location, navigate] = useLocation();
  useEffect(() => {
    const allow = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    };
    const open = (event: DragEvent): void => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      replayFile.value = file;
      if (location !== '/replay') navigate('/replay');
    };
    window.addEventListener('dragover', allow);
    window.addEventListener('drop', open);
    return () => {
      window.removeEventListener('dragover', allow);
      window.removeEventListener('drop', open);
    };
  }, [location, navigate]);
  return null;
}
