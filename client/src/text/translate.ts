import { word, type Catalogue, type Params } from '@tabletop-tanks/shared';

export type Translate<Code extends string> = (code: Code, params?: Params) => string;

export function translator<Code extends string>(catalogue: Catalogue<Code>): Translate<Code> {
  return (code, params = {}) => word({ code, params }, catalogue);
}
