/** The key in lower case. On a non-Latin layout, gives the letter that the same key has on a US keyboard. */
export function latinKey({ key, code }: KeyboardEvent): string {
  const isOtherScript = /^\P{ASCII}$/u.test(key) && /^Key[A-Z]$/.test(code);
  return (isOtherScript ? code.slice(-1) : key).toLowerCase();
}
