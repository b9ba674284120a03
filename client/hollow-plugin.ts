import type { Plugin } from 'vite';

/** Empties the named functions and classes of a library's modules, where it ties in code that no page ever calls. */
export function hollow(modules: RegExp, names: RegExp): Plugin {
  const declaration = new RegExp(`^(export )?(const|function|class) (${names.source})\\b`, 'gm');
  return {
    name: 'hollow',
    transform: {
      filter: { id: modules },
      // The body stays under another name, which nothing uses, so the bundler drops it.
      handler: (code) => code.replace(declaration, '$1function $3() {}\n$2 unused_$3'),
    },
  };
}
