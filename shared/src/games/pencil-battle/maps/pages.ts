import { halfTurned, parseOutline, type Outline } from '../../../geometry/outline';
import { PAGE, pageSchema, type Page } from './page';

/** Parses outlines and adds a copy of each, rotated 180° about the centre, so that the map is fair to both sides. */
function withRotatedCopies(...texts: string[]): Outline[] {
  return texts.map(parseOutline).flatMap((outline) => [outline, halfTurned(outline, PAGE)]);
}

/** Builds one symmetric outline around the map's centre from half of its corners. */
function central(text: string): Outline {
  return withRotatedCopies(text).flat();
}

const page = (name: string, terrain: Partial<Page>): Page => ({ ...pageSchema.parse({ name }), ...terrain });

export const PAGES: Readonly<Record<string, Page>> = {
  foothills: page('Foothills', {
    mountains: withRotatedCopies('84,52 93,38 108,33 121,41 126,56 117,70 101,74 88,66'),
    lakes: withRotatedCopies('76,158 83,148 95,145 107,149 116,158 115,169 105,176 93,174 81,169'),
  }),
  'clean-sheet': page('Clean Sheet', {}),
  'duck-pond': page('Duck Pond', {
    mountains: withRotatedCopies('66,44 75,32 90,31 98,43 91,56 75,57'),
    lakes: [central('110,110 112,97 120,87 132,81 146,83 157,88 166,96')],
  }),
  'the-pass': page('The Pass', {
    mountains: withRotatedCopies('124,22 140,16 155,24 160,44 156,66 148,84 134,86 123,70 119,46'),
    lakes: withRotatedCopies('66,172 73,163 86,161 97,168 96,179 85,185 72,182'),
  }),
  horseshoes: page('Horseshoes', {
    mountains: withRotatedCopies(
      '72,52 96,44 116,52 124,72 118,94 98,104 74,98 76,86 96,89 107,81 108,68 97,59 76,64',
    ),
    lakes: withRotatedCopies('84,164 92,154 106,153 116,161 113,173 101,179 89,175'),
  }),
  'lake-district': page('Lake District', {
    lakes: withRotatedCopies(
      '68,42 77,31 93,28 108,34 112,45 103,51 93,48 85,56 73,53',
      '84,104 91,94 103,93 112,101 111,114 101,122 89,117',
      '104,170 113,160 128,158 141,164 143,176 132,185 114,183',
    ),
  }),
  'broken-ridge': page('Broken Ridge', {
    mountains: [
      ...withRotatedCopies(
        '78,30 90,24 100,34 103,54 97,72 86,70 81,52',
        '76,134 87,126 98,134 101,152 94,168 82,165 79,150',
      ),
      central('127,108 130,95 141,90 150,97'),
    ],
    lakes: withRotatedCopies('126,30 133,22 146,21 155,28 152,39 140,43 130,39'),
  }),
};
