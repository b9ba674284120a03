// Generates the route tables in docs/protocol.md from the route declarations: `npm run docs:routes`.
import { readFileSync } from 'node:fs';
import { ROUTES } from '@tabletop-tanks/shared/api';
import { splitEndpoint, type Route } from '@tabletop-tanks/shared/protocol/route';
import * as z from 'zod';

type Shape = z.core.JSONSchema.JSONSchema;

/** An object's fields, as `{name, password?}`. */
function describe(shape: Shape | boolean): string {
  if (typeof shape === 'boolean') return '';
  const fields = Object.entries(shape.properties ?? {}).map(([name, field]) => {
    const label = shape.required?.includes(name) ? name : `${name}?`;
    if (typeof field === 'boolean') return label;
    if (typeof field.const === 'string') return `${label}: "${field.const}"`;
    if (field.properties) return `${label}: ${describe(field)}`;
    const items = Array.isArray(field.items) ? undefined : field.items;
    return typeof items === 'object' && items.properties ? `${label}: [${describe(items)}]` : label;
  });
  return `{${fields.join(', ')}}`;
}

const shapeOf = (schema: z.ZodType): Shape => z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });

/** The doc comment above each route in a feature's `routes.ts`, by the route's name. */
function docsOf(feature: string): ReadonlyMap<string | undefined, string> {
  const source = readFileSync(`shared/src/${feature}/routes.ts`, 'utf8');
  const found = source.matchAll(/\/\*\*((?:(?!\*\/)[^])*)\*\/\s*(\w+): \{/g);
  return new Map([...found].map(([, text = '', name]) => [name, text.replace(/\n +\*? ?/g, ' ').trim()]));
}

function rowOf(route: Route, doc: string | undefined): string {
  if (!doc) throw new Error(`${route.endpoint} has no doc comment`);
  const { method, path } = splitEndpoint(route);
  const query = route.query ? `?${Object.keys(route.query.shape).join('&')}` : '';
  const address = path.replace(/:(\w+)/g, (_all, name: string) => name.toUpperCase()) + query;
  const body = route.body && shapeOf(route.body);
  const takes = body ? (body.oneOf ?? [body]).map((shape) => `\`${describe(shape)}\``).join(', ') : '';
  return `| \`${method} ${address}\` | ${route.access} | ${takes} | ${route.reply.status} | ${doc} |`;
}

/** Replaces the text between `<!-- routes: FEATURE -->` and `<!-- end -->`, for each feature. */
export function withRouteTables(markdown: string): string {
  return Object.entries(ROUTES).reduce((text, [feature, routes]) => {
    const opening = `<!-- routes: ${feature} -->`;
    const docs = docsOf(feature);
    const start = text.indexOf(opening);
    if (start < 0) throw new Error(`docs/protocol.md has no ${opening}`);
    const table = [
      '| Route | Who | Body | Status | Gives |',
      '| - | - | - | - | - |',
      ...Object.entries(routes).map(([name, route]) => rowOf(route, docs.get(name))),
    ];
    return `${text.slice(0, start)}${opening}\n\n${table.join('\n')}\n\n${text.slice(text.indexOf('<!-- end -->', start))}`;
  }, markdown);
}
