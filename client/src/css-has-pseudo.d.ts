declare module 'css-has-pseudo/browser' {
  export default function polyfill(document: Document, options: { observedAttributes: string[] }): void;
}
