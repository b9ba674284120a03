import type { Database } from '../../platform/db/database';
import { FriendStore } from './friends';
import { InboxStore } from './inbox';
import { KeptStore } from './kept';
import { NewcomerStore } from './newcomers';
import { PairingCodeStore } from './pairings';
import type { Memberships } from './player-lock';
import { PlayerStore } from './players';
import { SignOutStore } from './sign-outs';

export interface PlayerStores {
  readonly players: PlayerStore;
  readonly pairings: PairingCodeStore;
  readonly signOuts: SignOutStore;
  readonly newcomers: NewcomerStore;
  readonly inbox: InboxStore;
  readonly friends: FriendStore;
  readonly kept: KeptStore;
}

export function createPlayerStores(db: Database, memberships: Memberships): PlayerStores {
  return {
    players: new PlayerStore(db, memberships),
    pairings: new PairingCodeStore(db, memberships),
    signOuts: new SignOutStore(db),
    newcomers: new NewcomerStore(db),
    inbox: new InboxStore(db),
    friends: new FriendStore(db),
    kept: new KeptStore(db),
  };
}
