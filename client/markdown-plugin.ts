import { Marked, type Tokens } from 'marked';
import type { Plugin } from 'vite';

const PICTURE = /@@(\d+)@@/;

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
      .replace(/<table>.*?<\/table>/gs, '<div class="table" tabindex="0">$&</div>')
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
