import { Marked, type Tokens } from 'marked';
import type { Plugin } from 'vite';

const PICTURE = /@@(\d+)@@/;

/** Gives each cell of a table with three columns or more its column's heading, for screens too narrow for columns. */
function labelCells(table: string): string {
  const headings = table
    .split('</th>')
    .slice(0, -1)
    .map((cell) => cell.slice(cell.lastIndexOf('>') + 1));
  if (headings.length < 3) return `<div class="table" tabindex="0">${table}</div>`;
  let cell = 0;
  const labelled = table.replaceAll(
    '<td',
    () => `<td data-label="${headings[cell++ % headings.length] ?? ''}"`,
  );
  return `<div class="table stacking" tabindex="0">${labelled}</div>`;
}

/** Lets the client import a rule book as HTML: one string for what stands before the first chapter, and one for each. */
export const markdown: Plugin = {
  name: 'markdown',
  transform(source, id) {
    if (!id.endsWith('.md')) return null;
    const pictures: string[] = [];
    const image = ({ href, text }: Tokens.Image) =>
      `<img src="@@${pictures.push(href) - 1}@@" alt="${text}" width="600" height="400">`;
    const chapters = new Marked({ renderer: { image } })
      .parse(source, { async: false })
      .replace(/<h3>.*?(?=<h[23]>|$)/gs, '<article>$&</article>')
      .replace(/<table>.*?<\/table>/gs, labelCells)
      .split(/(?=<h2>)/)
      .map((html) =>
        html
          .split(PICTURE)
          .map((part, index) => (index % 2 ? `picture${part}` : JSON.stringify(part)))
          .join(' + '),
      );
    const imports = pictures.map((path, index) => `import picture${index} from './${path}';`);
    return { code: `${imports.join('\n')}\nexport default [${chapters.join()}];`, map: null };
  },
};
