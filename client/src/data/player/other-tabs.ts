// Reloads other tabs after a sign-out. They would otherwise keep showing the player's work, and store it again.
import { tabArea } from '../storage/area';

const channel = new BroadcastChannel('tabletop-tanks:signed-out');

export function tellOtherTabs(): void {
  channel.postMessage(null);
}

export function reloadOnSignOut(): void {
  channel.onmessage = () => {
    tabArea.clear();
    location.reload();
  };
}
