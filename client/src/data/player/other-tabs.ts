// A tab that is open during a sign-out still shows the player's work, and would store it again.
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
