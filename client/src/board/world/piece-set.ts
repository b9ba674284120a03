import type { Point } from '@tabletop-tanks/shared/geometry/point';
import { maxBy } from 'es-toolkit';
import type { Stage } from '../stage/stage';
import type { Piece, PieceProps } from './piece';

/** What a set needs of the world that it stands in. */
interface Host {
  readonly stage: Stage;
  add(props: PieceProps): Piece;
  remove(piece: Piece): void;
  rearrange(): void;
}

/** Pieces that stand for things in the state. Each lasts as long as its id, and is updated in place. */
export class PieceSet<Id> {
  private readonly members = new Map<Id, { readonly piece: Piece; props: PieceProps }>();

  constructor(private readonly world: Host) {}

  /** Adds, updates and removes pieces. Only a field that differs from the last call is set, so an animation's stay. */
  show(wanted: Iterable<readonly [Id, PieceProps]>): void {
    const all = new Map(wanted);
    for (const [id, { piece }] of this.members) {
      if (all.has(id)) continue;
      this.members.delete(id);
      this.world.remove(piece);
    }
    for (const [id, props] of all) {
      const member = this.members.get(id) ?? { piece: this.world.add(props), props };
      const changes = Object.entries(props).filter(
        ([field, value]) => value !== member.props[field as keyof PieceProps],
      );
      Object.assign(member.piece, Object.fromEntries(changes));
      member.props = props;
      this.members.set(id, member);
    }
    this.world.rearrange();
  }

  get(id: Id): Piece {
    const member = this.members.get(id);
    if (!member) throw new RangeError(`There is no piece ${String(id)}`);
    return member.piece;
  }

  /** The frontmost piece whose picture covers this point, so that a tap on the top of a tall model picks it. */
  idAt(point: Point): Id | undefined {
    const { rotation } = this.world.stage.projection.peek();
    const hits = [...this.members].filter(([, { piece }]) => piece.covers(point, rotation));
    return maxBy(hits, ([, { piece }]) => piece.standing.zIndex)?.[0];
  }
}
